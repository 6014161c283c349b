topic: classic

questions:
  classic-draw:
    rule: classic-draw
    prompt: In Classic, the wall runs out and nobody has won. Who deals next?
    right: East deals again
    wrong:
      - North, on East’s left
      - You, on East’s right
    because: In Classic the deal moves only after a win.
    scene:
      you: S
      notes: { E: dealt }

  classic-claim-window:
    rule: classic-claim-window
    prompt: >-
      In Classic, East discards and North draws. Before North racks the tile, you claim the discard. Are you
      in time?
    right: No, North has already drawn
    wrong:
      - Yes, North has not racked
      - Yes, but only to win
    because: In Classic the chance ends with the draw.
    scene:
      you: S
      discard: 4D
      notes: { N: drew }

  classic-claim-sequence:
    rule: classic-claim-sequence
    prompt: In Classic, the player across discards this tile. May you claim it for a sequence?
    right: Yes, whoever threw it
    wrong:
      - Yes, but only to win
      - No, only from the player before you
    because: In Classic it does not matter who threw the tile.
    exhibits:
      Just discarded: 6B
      On your rack: 4B 5B
