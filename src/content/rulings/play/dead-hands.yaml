page: /rules/dead-hands/
game: modern

rulings:
  dead-hand-causes:
    question: What makes a hand dead?
    answer: >-
      The usual causes are the wrong number of tiles, exposures that fit no line on the card or only a
      concealed line, and picking out of turn. A hand is also dead if visible tiles prove it cannot win.
    detail: >-
      Racking a tile from the wrong end of the wall, exchanging a joker before you draw or call, and showing
      a false Mahjong also make a hand dead. In each case, an opponent has to say so.
    kind: rule
    standing: taught
    sources:
      [
        Mahj Life disqualification index,
        Mahjpedia dead-hand index,
        Bubbe blog,
        Sloper col. 284,
        Assoc. unwinnable hand,
        Mahj Life 160,
        Assoc. errors,
        Mahjpedia out-of-turn index,
        Mahj Life rules index,
        Assoc. joker errors,
        Assoc. mah jongg in error,
      ]
    asks:
      - what is a dead hand
      - reasons to call someone dead
      - exposures don't match any hand
      - exposed on a concealed hand
      - disqualified
      - illegal exposure
      - when am i out of the game
      - put up the wrong tiles
      - list of fatal mistakes
      - when is a hand dead
      - what does dead mean
      - her exposures are not on the card
      - i exposed but my hand is a closed one
      - why am i dead

  dead-wrong-count:
    question: What if I have too many or too few tiles during play?
    answer: >-
      Once East has made the first discard, a wrong count makes your hand dead when an opponent challenges
      it. The others play on.
    detail: >-
      Between turns you should have 13 tiles, counting your exposures.
    kind: rule
    standing: league
    sources: [Assoc. errors, Mahjpedia 127, Mahjpedia out-of-turn index]
    asks:
      - i only have 12 tiles
      - 14 tiles after discarding
      - forgot to discard
      - forgot to pick
      - short a tile mid game
      - extra tile in my rack
      - can i draw to fix my count
      - miscount after play started
      - long hand or short hand
      - i have too many tiles am i dead
      - noticed i am a tile short in the middle of the game
      - she has 15 tiles
      - wrong number of tiles

  dead-several-miscounts:
    question: What if two or three players have the wrong number of tiles?
    answer: >-
      Once play has begun, two miscounted hands are both dead, and the other two players go on. With three,
      shuffle and play the game over.
    detail: >-
      The American Mah Jongg Association's guide keeps the same East for the replay.
    kind: rule
    standing: taught
    sources: [Assoc. errors, Mahjpedia 127]
    asks:
      - two dead hands
      - three dead hands
      - several people miscounted
      - one has 12 and another has 14
      - can two players finish the game
      - only one player has the right count
      - replay the game
      - multiple wrong counts
      - what if more than one player has the wrong count
      - two players are dead do we keep playing

  dead-unwinnable:
    question: Is my hand dead if the tiles I need are gone?
    answer: >-
      It can be called dead if your exposures and the other tiles on view prove that a single or pair you
      need can no longer be made.
    kind: rule
    standing: taught
    sources: [Assoc. unwinnable hand, Mahj Life 160, Bubbe blog]
    asks:
      - impossible hand
      - my pair is all discarded
      - can't win anymore
      - unwinnable
      - three of my pair tile are on the table
      - all four are out
      - no way to finish my hand
      - needed tiles in the discards
      - the tile i need for my pair is all gone
      - can she call me dead because my tiles have all been thrown

  dead-out-of-turn:
    question: What happens if I pick from the wall out of turn?
    answer: >-
      Picking out of turn makes your hand dead.
    kind: rule
    standing: taught
    sources: [Assoc. errors, Mahjpedia out-of-turn index, Mahj Life rules index]
    asks:
      - drew when it wasn't my turn
      - picked out of turn
      - went out of order
      - jumped ahead of another player
      - thought it was my turn
      - penalty for drawing early
      - took someone else's pick
      - played out of sequence
      - i picked when it was her turn am i dead
      - she drew out of turn

  dead-wrong-end:
    question: What happens if I draw from the wrong end of the wall?
    answer: >-
      If you rack that tile, your hand is dead.
    kind: rule
    standing: taught
    sources: [Mahj Life rules index, Mahj Life disqualification index]
    asks:
      - picked from the wrong wall
      - took from the back end
      - wrong side of the wall
      - drew from the wrong place
      - racked the wrong wall tile
      - picked from the other end
      - wrong end penalty
      - took a tile from the wrong spot
      - i drew from the wrong wall am i dead

  dead-who-calls:
    question: Should I say so if my own hand is dead?
    answer: >-
      No. Only an opponent can call your hand dead. Until one does, keep playing and try not to throw anyone
      a winner.
    kind: rule
    standing: taught
    sources: [Assoc. dead hand, Mahjpedia dead-hand index, Bubbe blog]
    asks:
      - call myself dead
      - declare my own hand dead
      - i know i can't win do i keep going
      - nobody noticed my mistake
      - who can call a hand dead
      - do i have to confess
      - can i drop out
      - self declare
      - i realize my hand is dead do i have to tell anyone
      - can i say i am dead

  dead-challenge:
    question: How do I call another player's hand dead?
    answer: >-
      Say so, relying only on the exposures and discards that everyone can see. Even asking "Are you dead?"
      counts as a challenge.
    kind: rule
    standing: taught
    sources: [Assoc. dead hand, Sloper col. 284, Chels Dot Bam]
    asks:
      - death challenge
      - challenge a hand
      - can i ask if she is dead
      - use tiles in my own rack as proof
      - i hold the tiles she needs
      - calling someone dead
      - evidence for a dead hand
      - i think her hand is impossible
      - how do i declare someone dead
      - when can i call her hand dead

  dead-challenge-disputed:
    question: What if I am called dead and I disagree?
    answer: >-
      Play on, and settle it when the game ends. Whichever of you was wrong pays the other 50 cents.
    detail: >-
      That amount is cited from the League's 2024 rulebook. Older pages say 25 cents.
    kind: rule
    standing: league
    sources: [Mahj Life 160, Sloper col. 284]
    asks:
      - wrongly called dead
      - deny a challenge
      - i'm not dead
      - penalty for a false challenge
      - contest a dead call
      - 50 cent penalty
      - argument over whether a hand is dead
      - she called me dead but i can still win
      - what if i call someone dead and i am wrong
      - she says i am dead and i say i am not

  dead-hand-pays:
    question: Does a player with a dead hand still pay?
    answer: >-
      Yes. With a dead hand you take no more turns, but you pay the winner like anyone else.
    kind: rule
    standing: taught
    sources: [Assoc. dead hand, Assoc. payment, 'Las Vegas Mahj, dead hands']
    asks:
      - i'm dead do i owe
      - what happens after being called dead
      - do dead players keep picking
      - dead hand payment
      - sit out the rest of the game
      - does a disqualified player pay
      - out of the game still owe money
      - skip a dead player's turn
      - do i pay the winner if i am dead
      - does a dead player keep playing
      - what do i do once i am dead

  dead-cannot-challenge:
    question: Can a dead player call someone else dead?
    answer: >-
      No. Once your hand is dead, you cannot challenge anyone.
    kind: rule
    standing: taught
    sources: [Assoc. dead hand, Mahjpedia dead-hand index]
    asks:
      - challenge after i am dead
      - dead player noticed a mistake
      - can i point out her bad exposure if i'm out
      - dead calling dead
      - already out can i challenge
      - dead player speaks up
      - call her dead back
      - rights of a dead player
      - i am dead can i still call her dead
