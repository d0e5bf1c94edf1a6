const UNSPACED_SCRIPT_PATTERN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

// Ranks the entries that search.py exports. A term is a query word and the stems that it may have.
class SearchIndex {
  static #MIN_FUZZY_LENGTH = 5;
  #stemsByWord;
  #knownWords = new Set();
  #knownStems = new Set();
  #data;
  #entries;
  #synonymGroups;

  constructor(data) {
    this.#data = data;
    this.#stemsByWord = new Map(data.stems);
    this.#entries = data.entries.map(([title, context, url, text, aliases]) => ({
      title, context, url, text,
      titleWords: this.#indexText(title),
      bodyWords: this.#indexText(`${text} ${context} ${aliases}`),
    }));
    this.#synonymGroups = data.synonyms.map((group) =>
      group.map((phrase) => this.#indexText(phrase)).filter((words) => words.length),
    );
  }

  // Returns `{ entry, terms }` for each entry that matches `query`, best first.
  findMatches(query) {
    const terms = splitWords(query).map((word) => ({ word, stems: this.#listStems(word) }));
    if (!terms.length) return [];
    const variants = [terms, ...this.#substituteSynonyms(terms)];
    const matches = this.#entries.map((entry) => {
      const scores = variants.map((variant, index) => this.#scoreEntry(entry, variant) * (index ? 0.9 : 1));
      const score = Math.max(...scores);
      return { entry, score, terms: variants[scores.indexOf(score)] };
    });
    return matches.filter(({ score }) => score > 0).sort((first, second) => second.score - first.score);
  }

  // Returns how well the normalized `word` matches `term`, from 0 to 1.
  scoreWord(word, term) {
    if (word === term.word) return 1;
    if (term.stems.includes(this.#getStem(word))) return 0.9;
    if (/^\d+$/.test(term.word)) return 0;
    if (word.startsWith(term.word)) return 0.5;
    if (!word.includes(term.word)) return 0;
    return term.word.length > 3 || UNSPACED_SCRIPT_PATTERN.test(term.word) ? 0.2 : 0;
  }

  #getStem(word) {
    return this.#stemsByWord.get(word) ?? word;
  }

  #indexText(text) {
    const words = splitWords(text);
    for (const word of words) {
      this.#knownWords.add(word);
      this.#knownStems.add(this.#getStem(word));
    }
    return words;
  }

  // For a word that the site lacks, tries other spellings, then suffix rules, then one typing error.
  #listStems(word) {
    if (this.#knownWords.has(word)) return [this.#getStem(word)];
    const respell = (text, [pattern, replacement]) => text.replace(new RegExp(pattern, "g"), replacement);
    const spelling = this.#data.spellings.reduce(respell, word);
    if (this.#knownWords.has(spelling)) return [this.#getStem(spelling)];
    const candidates = this.#data.suffixes
      .filter(([suffix]) => spelling.endsWith(suffix) && spelling.length - suffix.length > 2)
      .map(([suffix, ending]) => spelling.slice(0, spelling.length - suffix.length) + ending)
      .flatMap((stem) => [stem, this.#getStem(stem), stem.replace(/(\p{L})\1$/u, "$1")]);
    const stems = [spelling, ...candidates].filter((stem) => this.#knownStems.has(stem));
    if (stems.length || word.length < SearchIndex.#MIN_FUZZY_LENGTH) return stems;
    const knownWords = [...this.#knownWords];
    if (knownWords.some((known) => known.startsWith(word))) return [];
    return knownWords.filter((known) => SearchIndex.#isOneEditApart(word, known)).map(this.#getStem, this);
  }

  // Returns whether one insertion, deletion, substitution or transposition makes the words equal.
  static #isOneEditApart(first, second) {
    let index = 0;
    while (index < first.length && first[index] === second[index]) index++;
    const [left, right] = [first.slice(index), second.slice(index)];
    const transposed = left.slice(1, 2) + left.slice(0, 1) + left.slice(2);
    return [left.slice(1), transposed].includes(right) || [left, left.slice(1)].includes(right.slice(1));
  }

  *#substituteSynonyms(terms) {
    for (const group of this.#synonymGroups) {
      for (const phrase of group) {
        const startsPhrase = (_, start) =>
          phrase.every((word, offset) => terms[start + offset]?.stems.includes(this.#getStem(word)));
        const start = terms.findIndex(startsPhrase);
        for (const synonym of start < 0 ? [] : group) {
          const replacement = synonym.map((word) => ({ word, stems: [this.#getStem(word)] }));
          if (synonym !== phrase) yield terms.toSpliced(start, phrase.length, ...replacement);
        }
      }
    }
  }

  #scoreEntry({ titleWords, bodyWords }, terms) {
    const findBestScore = (words, scoreAt) => words.reduce((best, _, index) => Math.max(best, scoreAt(index)), 0);
    const scoreTerm = (words, term) => findBestScore(words, (index) => this.scoreWord(words[index], term));
    const scorePhrase = (words, start) =>
      Math.min(...terms.map((term, offset) => this.scoreWord(words[start + offset] ?? "", term)));
    let score = 0;
    for (const term of terms) {
      const termScore = Math.max(20 * scoreTerm(titleWords, term), 5 * scoreTerm(bodyWords, term));
      if (!termScore) return 0;
      score += termScore / terms.length;
    }
    score += scorePhrase(titleWords, 0) * (titleWords.length === terms.length ? 100 : 20);
    if (terms.length > 1) score += 15 * findBestScore(bodyWords, (index) => scorePhrase(bodyWords, index));
    return score;
  }
}
