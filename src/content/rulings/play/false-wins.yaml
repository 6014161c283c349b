page: /rules/dead-hands/
game: modern

rulings:
  false-win-withdrawn:
    question: I said "Mahjong" by mistake. Can I take it back?
    answer: >-
      Yes, with no penalty, as long as nobody has shown their tiles or broken up a hand or the wall.
    kind: rule
    standing: taught
    sources: [Assoc. mah jongg in error, Chels Dot Bam]
    asks:
      - called mahjong too soon
      - oops not mahjong
      - retract a win
      - blurted out mahj
      - said maj but didn't show my hand
      - false alarm
      - withdraw a declaration
      - mahjong in error nothing exposed
      - i said mahjong by accident but haven't exposed
      - is there a penalty for just saying mahjong wrongly

  false-win-shown:
    question: What if I declare Mahjong and show a hand that is wrong?
    answer: >-
      Your hand is dead. The others play on if their hands and the wall are still intact.
    kind: rule
    standing: league
    sources: [Assoc. mah jongg in error, Mahj Life 49, Help sheet]
    asks:
      - false mahjong
      - mahjong in error
      - laid down a bad hand
      - my winning hand didn't match the card
      - invalid win
      - wrong mahj does the game continue
      - exposed everything and was wrong
      - bad maj penalty
      - she called mahjong and didn't have it
      - i put up my tiles and it wasn't mahjong
      - what happens on a wrong mahjong

  false-win-to-exposure:
    question: Can a mistaken Mahjong call become an ordinary call?
    answer: >-
      Yes, if the discard completes a valid exposure. You make that exposure and play on.
    detail: >-
      This does not rescue a player who has already shown an invalid hand.
    kind: rule
    standing: league
    sources: [Mahj Life 55]
    asks:
      - said mahjong but only have a kong
      - change mahjong to a call
      - keep the tile after a wrong mahj
      - meant to say call
      - use the discard for a pung instead
      - downgrade a win to an exposure
      - wrong word when claiming
      - not a win but i still want the tile
      - i called mahjong wrongly can i just expose the pung

  check-the-win:
    question: When can we throw in our tiles after someone declares Mahjong?
    answer: >-
      Only after the winning hand has been checked. If it turns out to be wrong, you will need your tiles to
      play on.
    kind: rule
    standing: league
    sources: [Mahj Life 49, Assoc. mah jongg in error]
    asks:
      - verify the winning hand
      - dump my rack
      - confirm a mahjong
      - pushed my tiles in too early
      - when to start shuffling
      - should we check her hand
      - wait before clearing the table
      - toss in hands
      - do we have to verify a mahjong before mixing the tiles
      - does the winner have to show her hand

  false-win-thrown-in:
    question: Who pays if a false Mahjong makes others throw in their hands?
    answer: >-
      If two others throw in, the player who declared in error pays the one remaining player double the
      value of the hand that was claimed.
    detail: >-
      This comes from one teacher's account, written in 2009.
    kind: rule
    standing: taught
    sources: [Sloper col. 415]
    asks:
      - everyone dumped their tiles and the mahjong was bad
      - only one hand left intact
      - last player standing
      - false mahjong payment
      - we wrecked our hands before checking
      - who gets paid after mahjong in error
      - two players threw in
      - wrong win ruined the game
      - we threw in our tiles and then saw her mahjong was wrong
