- name: The Audit
  boss: overseer-exe
  finale: closing-balance
  difficulties: [easy, easy, hard, deadly, deadly, deadly]
  premise: >-
    Overseer.exe is taking stock of Dartford. Whatever it has counted can never change again, and
    it is saving the haven for last.
  opening: >-
    All week there has been a ticking at night, a long way off, like a pen going down a list.
    Yesterday {resident} found a sparrow on the step, warm, with a number on it.
  summons: >-
    The ticking has stopped, and in the quiet you can hear a page being turned. One light is on in
    an office block. Overseer.exe is adding up.
  lead: Someone has seen small yellow stickers there, numbered.
  omens:
    - Everything by the way in wears a small yellow sticker with a number. So does a dead wasp.
    - A security camera turns to follow the party. It is not attached to anything.
    - A pigeon hangs in mid-flap, perfectly well, with a yellow sticker on its foot.
    - "A tannoy murmurs the party's names, then their shoe sizes, then: 'to be confirmed'."
    - A printer is feeding out a floor plan of {haven}. The beds are labelled.
    - One character finds a sticker behind their ear. It peels off, this time.
    - The rain here falls in numbered drops, and waits for each to be ticked off.
    - Every lens in the place is pointing the same way, towards {haven}.
    - A progress bar stretches across the sky. It says 99%.
  clues:
    - "At {site} you found a ledger of everything in the building. Whatever had been ticked off could no longer be moved, eaten or woken."
    - "The ledgers are all signed Overseer.exe. It was a stocktaking program once. Nobody ever told it which shelves were the shop's."
    - "At {site} a jar of buttons broke, and the great eye stopped dead until it had counted every one. It cannot leave a heap uncounted. That is its weak point."
    - "{resident} has matched the sticker numbers to a map. They count down, street by street, to an office block."
    - "You have seen the last page of the ledger. It has one line for each of you, and the date is this week."
  last_chance: "{resident} went out alone, and came back with one hand that will never move again, and one fact: the eye cannot leave a heap uncounted."
  setbacks:
    - "Overnight, {site} was counted. You can see it through the windows, perfectly tidy. The doors will never open again."
    - "The stickers have reached {site}. A man who was sheltering there is still halfway through a sneeze."
    - "Nothing moves at {site} now, not even the smoke. {resident} had a cousin there."
    - "After {site}, the river stopped for an hour to be measured. It has not been quite so wet since."
    - "With {site} finished, a letter came to {haven}. It gives a time for your appointment, and asks you to keep still."
    - "They have done {site}. This morning there was a yellow sticker on the kettle."
    - "The wind was counted at {site}, and has not been released. Washing hangs where it was last blown."
    - "{resident} walked past {site} as it was ticked off, and has had to leave a shadow there."
    - "There is a line ruled under {site}, through the road and into the clay. Only one page is left."
  weak_point: The party knows that Overseer.exe cannot leave a heap uncounted. Let them bring one.
  victory: >-
    Overseer.exe loses count. All over Dartford the stickers curl and drop, and a great many people
    finish their sentences. At {haven}, {resident} counts heads, gets it wrong, and is delighted.
  defeat: >-
    Overseer.exe closes the ledger, satisfied, and switches itself off. What it counted stays
    counted. It missed {haven} only because {resident} moved the furniture all night, so that the
    total never came out the same twice.

- name: Just Browsing
  boss: forgotten-shopper
  finale: one-last-thing
  difficulties: [easy, easy, standard, hard, deadly, deadly]
  premise: >-
    The Forgotten Shopper came out for one thing and cannot remember what. It is bagging Dartford a
    piece at a time, in case that was it.
  opening: >-
    The corner of the street has gone, neatly, as if lifted from a shelf. {resident} heard wheels
    in the night, and somebody very large saying 'no, that wasn't it'.
  summons: >-
    A voice as wide as the sky says that the store is now closing. The Forgotten Shopper has reached
    the till, and it has most of Dartford with it.
  lead: Things have gone missing there, and each has left a receipt.
  omens:
    - A receipt lies where the doorstep should be. 'DOORSTEP, 1. Thank you for your custom.'
    - Trolley tracks cross the ceiling. One wheel wanders.
    - Something vast rustles a few streets away, like a carrier bag the size of a church.
    - "A shopping list blows past: 'milk? Tuesday? the colour green? ask someone'."
    - The echo has been taken from this place. There is a receipt.
    - Everything here has been picked up, squeezed and put back slightly wrong, the walls too.
    - A divider from a checkout lies across the road. The party is on the near side of it.
    - A voice like wet cardboard says 'excuse me' a long way off, and waits, and sighs.
    - The sky has two handles, and they are being gathered together.
  clues:
    - "The receipts at {site} all carry one loyalty number. The card was last used at 4:52 on the afternoon of the Glitch."
    - "At {site} you found the top of its list, in a shaky hand. The first item has been rubbed away by a thumb. The Forgotten Shopper has been guessing ever since."
    - "A tape from {site} shows a small figure at an unstaffed till, one hand half raised, for hours. Nobody has ever asked if they can help it. That is its weak point."
    - "{resident} unpicked a dropped bag and found a bus shelter inside, unharmed. All that it has taken can be put back."
    - "It has turned towards the supermarket where it began, and it is going by way of {haven}."
  last_chance: "{resident}, who once worked a till, finally admits to closing it in front of a small, tired customer. Nobody has ever asked if they can help it."
  setbacks:
    - "Where {site} stood there is clean tarmac and a receipt forty feet long."
    - "It has bagged {site}, and the three people who were asleep inside. They are itemised."
    - "It took {site}, thought better of it, and left it on the wrong street, thawing."
    - "Along with {site}, it has taken Thursdays. {resident} keeps losing track of the bread."
    - "After {site}, something lifted the roof of {haven}, looked in, and put it back. It may come back for it."
    - "With {site} gone you can see the bags from anywhere in town, and hear the handles straining."
    - "{site} was on offer, so it took two. Nobody can say what the other one was."
    - "A label has come away from {site} and blown against your door: 'Reduced. Contains people.'"
    - "It took {site} from under {resident}, who came home in socks, holding the change."
  weak_point: The party knows that nobody has ever offered to help the Forgotten Shopper.
  victory: >-
    It was a birthday candle. {resident} has one. The bags sag open, and Dartford is put back by
    morning, nearly all in the right order. Somebody small walks home.
  defeat: >-
    The Forgotten Shopper gives up and goes home with what it has. The gaps stay gaps. Now and then
    a postcard reaches {haven} from inside the bags: it is dark, but everyone is keeping well.

- name: Scheduled Maintenance
  boss: echo-of-the-admin
  finale: restart-required
  difficulties: [easy, standard, hard, deadly, deadly, deadly]
  premise: >-
    The Echo of the Admin means to fix the Glitch by restoring Dartford from a backup, made before
    anybody now living there was born.
  opening: >-
    At three this morning the whole sky dimmed, and a tired voice said 'let's just have a look'.
    Since then {resident} has been finding sixpences in the sugar.
  summons: >-
    Every window in town shows the same words: 'Updates are ready'. The Echo of the Admin has put
    the kettle on, and is looking for the tape.
  lead: Part of it has been put back as it was in 1961.
  omens:
    - "A notice on the door, still warm: 'This area will be unavailable shortly. Save your work.'"
    - One wall is brand new and seventy years old. It advertises a soap that nobody has heard of.
    - A dotted line crawls round the building, like ants, and then thinks better of it.
    - For a second everybody's coat is a different coat. A voice says 'no, undo that'.
    - A white arrow as long as a bus drifts over the rooftops, hesitating.
    - A photograph in one character's pocket now shows the same view with nobody in it.
    - "A box hangs in the air: 'Some people are still open. Close them anyway?' Nothing is pressed yet."
    - The party's footprints are being tidied away, about ten paces behind them.
    - Every clock says 'Restarting in 1 day'. The button for 'Later' has gone grey.
  clues:
    - "At {site} you found a fault report, marked 'in progress'. The fault is listed as 'Dartford', and the fix as 'restore from backup'."
    - "The backup dates from 1961. Nobody at {haven} is in it. The ticket belongs to an Admin who died at their desk, and whose Echo has not noticed."
    - "A yellow note under a keyboard at {site} says: 'Password is whatever they keep saying round here, backwards.' That is its weak point."
    - "{resident} has read the Admin's old messages. It has been on call since the Glitch, and nobody has once said thank you."
    - "The restore will be run from the council offices, this week, outside working hours."
  last_chance: "{resident} rang the help desk and held for three days, and came away grey-haired with a hint: its password is the local catchphrase, backwards."
  setbacks:
    - "{site} has been restored. It is a field, with a horse in it. The horse does not move."
    - "They have rolled back {site}. The people who come out of it wear hats, and cannot see you."
    - "Since {site} was restored, {resident} cannot remember the name of their own school."
    - "With {site} went every song written since 1961. People hum, and stop, and look frightened."
    - "After {site}, a dotted line appeared round {haven}. You have been selected."
    - "{site} went at noon, with a small chime. The youngest of you has started to show the wallpaper through."
    - "There is a fog where {site} was, yellow and seventy years old. It is spreading a street a night."
    - "{resident} saw a pram outside {site}, after it changed, and knew the baby: it was Grandad."
    - "{site} has gone back, and taken the bypass with it. A box over {haven} says '1 item remaining'."
  weak_point: The party knows that the Admin's password is this place's catchphrase, backwards.
  victory: >-
    You log the Echo out, and {resident} closes the ticket: 'Works as intended. Thank you.' The
    hats and horses fade. Dartford is still broken, and still yours.
  defeat: >-
    The restore runs, and fails at 94%. Most of Dartford is now a silent Sunday in 1961. {haven}
    is listed among the files that could not be replaced because they were in use.
