topic: calling

questions:
  call-window:
    rule: call-window
    prompt: >-
      East discards. You draw a tile and look at it. Before you rack it, North calls the discard. Is North
      in time?
    right: Yes, you have not racked
    wrong:
      - No, you have drawn
      - No, you have looked
    because: Drawing and looking do not end the chance to call.
    scene:
      you: S
      discard: 6B
      notes: { N: “Call” }

  racking:
    rule: racking
    prompt: >-
      You draw a tile and tap it on your rack. West then calls East’s discard. Is West in time?
    right: Yes, a tap is not racking
    wrong:
      - No, you have drawn
      - No, a tap counts as racking
    because: A tile is racked only when it is among your hidden tiles.
    scene:
      you: S
      discard: 2C
      notes: { W: “Call” }

  call-after-draw:
    rule: call-after-draw
    prompt: >-
      You have drawn a tile and seen it, but not racked it. North calls East’s discard. Where does your tile
      go?
    right: Back where it was
    wrong:
      - To the end of the wall
      - Among the discards
    because: It goes back even though you have seen it.
    scene:
      you: S
      discard: 4D
      notes: { N: “Call” }

  turn-after-call:
    rule: turn-after-call
    prompt: East discards. West calls the tile, exposes a pung and discards. Whose turn is next?
    right: North’s, on West’s right
    wrong:
      - Yours, as you were skipped
      - East’s, who threw the tile
    because: Play goes on from the caller, so you miss a turn.
    scene:
      you: S
      discard: 6B
      notes: { W: called }

  discard-is-final:
    rule: discard-is-final
    prompt: >-
      West says “Two crak” to discard it, but is still holding the tile. May West take it back?
    right: No, it has been named
    wrong:
      - Yes, until it touches the table
      - Yes, until someone calls it
    because: Saying its whole name discards a tile.
    scene:
      you: S
      notes: { W: “Two crak” }

  exposure-changes:
    rule: exposure-changes
    prompt: >-
      You exposed this pung two turns ago. Now you draw the fourth 6 bam. May you make it a kong?
    right: No, it stays a pung
    wrong:
      - Yes, on your own turn
      - No, you must call the tile
    because: Its size was fixed when you discarded.
    exhibits:
      Your exposure: 6B 6B 6B
      Just drawn: 6B

  call-change-mind:
    rule: call-change-mind
    prompt: You call East’s discard, and have exposed no tiles. May you change your mind?
    right: Yes, but only until it is on your rack
    wrong:
      - Yes, even after it is on your rack
      - No, a call is final
    because: Saying “call” does not commit you, but putting the tile on top of your rack does.
    scene:
      you: S
      discard: 2C
      notes: { S: “Call” }

  taking-a-turn:
    rule: taking-a-turn
    reviewOnly: true
    prompt: >-
      It is your turn, and nobody has called the last discard. What do you do?
    right: Draw one, then discard one
    wrong:
      - Discard one, then draw one
      - Draw two, then discard one
    because: The draw comes first, so you choose your discard from 14 tiles.

  call-own-discard:
    rule: call-own-discard
    reviewOnly: true
    prompt: >-
      You discard a 4 Dot, and at once see that you need it. May you call it?
    right: No, it is gone for you
    wrong:
      - Yes, if nobody else wants it
      - Yes, but only for Mahjong
    because: Only the other three may call a discard.

  exposure-only-from-calls:
    rule: exposure-only-from-calls
    reviewOnly: true
    prompt: >-
      You draw a fourth 6 Crak from the wall, which completes a kong. What do you do with the kong?
    right: Keep it hidden in your rack
    wrong:
      - Expose it on top of your rack
      - Expose it and draw again
    because: Only a call puts a group on top of your rack.
