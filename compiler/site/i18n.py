"""Translate the labels that only the website uses."""

from glitchpress.compiler.html.i18n import get_labels, select_translation
from glitchpress.schemas.library import Library

_LABEL_KEYS = ("search", "nothing", "downloads", "start", "all", "sort", "name", "skip")
_TRANSLATIONS = {
    "en": "Search|Nothing found|Downloads|Start here|All|Sort by|Name|Skip to the text",
    "ar": "بحث|لا توجد نتائج|التنزيلات|ابدأ هنا|الكل|ترتيب حسب|الاسم|انتقل إلى النص",
    "cs": "Hledat|Nic nenalezeno|Ke stažení|Začněte zde|Vše|Řadit podle|Název|Přejít k textu",
    "de": "Suchen|Nichts gefunden|Downloads|Zum Einstieg|Alle|Sortieren nach|Name|Zum Text",
    "el": "Αναζήτηση|Δεν βρέθηκε τίποτα|Λήψεις|Ξεκινήστε εδώ|Όλα|Ταξινόμηση|Όνομα|Στο κείμενο",
    "es": "Buscar|Sin resultados|Descargas|Empieza aquí|Todo|Ordenar por|Nombre|Ir al texto",
    "fr": "Rechercher|Aucun résultat|Téléchargements|Pour commencer|Tout|Trier par|Nom|Au texte",
    "he": "חיפוש|לא נמצא דבר|הורדות|מתחילים כאן|הכול|מיון לפי|שם|דילוג לטקסט",
    "it": "Cerca|Nessun risultato|Download|Inizia qui|Tutto|Ordina per|Nome|Vai al testo",
    "ja": "検索|見つかりません|ダウンロード|はじめに|すべて|並べ替え|名前|本文へ",
    "nl": "Zoeken|Niets gevonden|Downloads|Begin hier|Alles|Sorteren op|Naam|Naar de tekst",
    "pl": "Szukaj|Brak wyników|Do pobrania|Zacznij tutaj|Wszystko|Sortuj według|Nazwa|Do treści",
    "pt": "Pesquisar|Sem resultados|Downloads|Comece aqui|Tudo|Ordenar por|Nome|Ir para o texto",
    "ru": "Поиск|Ничего не найдено|Загрузки|С чего начать|Все|Сортировка|Название|К тексту",
    "sv": "Sök|Inga träffar|Nedladdningar|Börja här|Alla|Sortera efter|Namn|Till texten",
    "uk": "Пошук|Нічого не знайдено|Завантаження|З чого почати|Усі|Сортування|Назва|До тексту",
}
_TOOL_LABEL_KEYS = ("play", "roll", "dice", "tables", "another", "link", "print", "failed")
_TOOL_TRANSLATIONS = {
    "en": "At the table|Roll|Dice|Tables|Another|Link|Print|could not load",
    "ar": "على الطاولة|ارمِ|النرد|الجداول|نتيجة أخرى|رابط|طباعة|تعذّر التحميل",
    "cs": "U stolu|Hodit|Kostky|Tabulky|Další|Odkaz|Tisk|nelze načíst",
    "de": "Am Spieltisch|Würfeln|Würfel|Tabellen|Noch einmal|Link|Drucken|Laden fehlgeschlagen",
    "el": "Στο τραπέζι|Ρίξε|Ζάρια|Πίνακες|Άλλο|Σύνδεσμος|Εκτύπωση|η φόρτωση απέτυχε",
    "es": "En la mesa|Tirar|Dados|Tablas|Otro|Enlace|Imprimir|no se pudo cargar",
    "fr": "À la table|Lancer|Dés|Tables|Un autre|Lien|Imprimer|échec du chargement",
    "he": "ליד השולחן|הטלה|קוביות|טבלאות|עוד אחד|קישור|הדפסה|הטעינה נכשלה",
    "it": "Al tavolo|Tira|Dadi|Tabelle|Un altro|Link|Stampa|caricamento non riuscito",
    "ja": "セッション用|振る|ダイス|表|もう一度|リンク|印刷|読み込めませんでした",
    "nl": "Aan tafel|Gooi|Dobbelstenen|Tabellen|Nog een|Link|Afdrukken|laden mislukt",
    "pl": "Przy stole|Rzuć|Kości|Tabele|Następny|Link|Drukuj|nie udało się wczytać",
    "pt": "Na mesa|Rolar|Dados|Tabelas|Outro|Link|Imprimir|não foi possível carregar",
    "ru": "За столом|Бросить|Кости|Таблицы|Ещё|Ссылка|Печать|не удалось загрузить",
    "sv": "Vid bordet|Slå|Tärningar|Tabeller|En till|Länk|Skriv ut|kunde inte läsas in",
    "uk": "За столом|Кинути|Кубики|Таблиці|Ще|Посилання|Друк|не вдалося завантажити",
}


def get_site_labels(library: Library) -> dict[str, str]:
    """Return every label in the library's language, with the overrides from `site.words`."""
    labels = get_labels(library)
    for keys, translations in (_LABEL_KEYS, _TRANSLATIONS), (_TOOL_LABEL_KEYS, _TOOL_TRANSLATIONS):
        labels.update(zip(keys, select_translation(library, translations).split("|"), strict=True))
    overrides: dict[str, str] = library.get_setting("site", {}).get("words", {})
    return labels | overrides
