### The performer's guide. docs/show.md is written from these messages: run `npm run manual` in web/ after a change.

guide_introduction =
    The method finds the card, but the show is what makes people care. These scripts are for the classic trick.
    Put the lines in your own words, and never say “order” or “code”.

guide_pair = With a partner
guide_pair_introduction = The assistant does the talking, so that the magician has time to think.
guide_pair_leave =
    The magician leaves the room, with someone from the audience as a guard. The assistant says: “My friend can tell
    which card is missing from a hand, just by seeing the others.”
guide_pair_pick =
    Hand the pack to a spectator. “Shuffle as much as you like, and give me any five. Make it as hard as you can.”
guide_pair_hide =
    Work out the row while you talk. “Some cards are easier to hear than others. This one is shouting.” Show the hidden
    card to everyone, and have the spectator pocket it.
guide_pair_lay = Lay the other four face up, one at a time, as if it hardly mattered. Then stand well back, in silence.
guide_pair_name =
    The magician comes in, and works out the whole card before speaking. Give it up slowly: “It’s black. A club. A low
    one… the two of clubs.” The spectator takes it out.

guide_alone = Alone, with the phone as the magician
guide_alone_introduction =
    You are the assistant. Beforehand, open Perform, make the page the magician, and tap Stage. Turn on “Say it aloud”.
guide_alone_phone = Give the phone to someone across the room. “That’s my partner. Keep it where it can’t see us.”
guide_alone_pick = Have another spectator shuffle, and give you any five cards.
guide_alone_hide = Work out the row, show the hidden card around, and have the spectator pocket it.
guide_alone_tap =
    Hold up the other four one at a time. “Tell it about this one.” Wait until each is tapped before you show the next.
guide_alone_name = “I haven’t touched the phone. Ask it.” They tap “Turn it over”, and it names the card.

guide_handing = Handing over the cards
guide_handing_end =
    Agree which end comes first: the magician’s left. Lay the cards from where the magician will stand, or the row
    will be backwards.
guide_handing_lay = Lay them down yourself, overlapping a little. People tidy loose cards, but leave a neat spread alone.
guide_handing_stack =
    If someone must carry them, square them into a face-up pile with the first card on top, and put it in an envelope.
    The magician deals from the top.
guide_handing_quiet = Never ask anyone to keep the cards in order. It tells them where to look.

guide_doubts = Ruling out a peek or a signal
guide_doubts_introduction = Let people suggest how you cheat, and then take each way from yourselves. You need none of them.
guide_doubts_peek = A peek: the magician stays outside with the guard until the card is in a pocket.
guide_doubts_signal =
    A signal: the assistant leaves by another door, or faces the wall, before the magician comes in. Or send a photo
    of the four cards to a magician who is miles away.
guide_doubts_deck = Marked cards: borrow the pack, and take out the jokers.
guide_doubts_phone = A listening phone: nobody says the hidden card aloud. Install the page, and use flight mode.

guide_wrong = When it goes wrong
guide_wrong_suit =
    Name the colour and the suit first. They survive most mistakes, and “Yes” twice makes a near miss look like effort.
guide_wrong_think =
    After a wrong card, say “There’s another one in the way”, and read the row again: from the other end, then counting
    the other way, then sorting by rank if you sort by suit.
guide_wrong_phone =
    On the phone, “Not that one?” makes those guesses, one at a time. Off stage, “What went wrong?” names the mistake.
guide_wrong_blame = Give up after a guess or two, and never blame your partner. “You shuffle too well. Try me again.”

guide_again = Doing it again
guide_again_introduction =
    By the third time, someone will notice that the first card always has the hidden card’s suit. So move that card,
    which is the key.
guide_again_move =
    Both partners add up the four shown ranks (ace 1, king 13) and divide by 4. The remainder says where the key lies: 0
    is first, and 3 is fourth. The other three cards keep their order around it. There is no need to count rounds.
guide_again_rehearse = Change before the show, and rehearse it. If only one of you changes, most cards will be wrong.
guide_again_stop = Three times is plenty. Stop while they still want another.

## On the page only.

guide_move_key = Move the key
guide_keep_key_first = Keep the key first
guide_no_key_to_move = The routine in play has no key that can be moved.
guide_partner_link = Your partner opens this, and taps “Save as my rules”
guide_practise_key = Practise finding the key
guide_to_perform = Go to Perform
