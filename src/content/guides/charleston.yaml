stop-the-charleston:
  title: Can we still stop the Charleston?
  description: That depends on which pass you're on, and who has looked.
  beside:
    [
      stop-who,
      stop-one-no,
      stop-when,
      stop-too-late,
      stop-take-back,
      stop-midway,
      stop-dispute,
      first-charleston-required,
    ]
  question: How far have you got?
  answers:
    first-charleston:
      say: The first left is not finished
      verdict: You can't stop yet.
      rule: first-charleston-required
      now: Finish passing right, across and left. Then anyone may stop.
      pays: nobody
    after-first-left:
      say: The first left is done, and nobody has passed again
      verdict: You can stop.
      rule: stop-when
      quote: whole
      now: One "no" is enough. Skip the second Charleston, and go on to the courtesy pass.
      pays: nobody
    second-left:
      say: Someone has passed the second left
      question: Has anyone looked at the tiles she got on the second left?
      answers:
        unseen:
          say: No, they are all still face down
          verdict: Teachers say you can still stop.
          rule: stop-take-back
          now: Everyone who passed takes her own three back. Then go on to the courtesy pass.
          pays: nobody
        looked:
          say: Yes, at least one player has
          verdict: Teachers say it's too late to stop.
          rule: stop-too-late
          quote: whole
          now: Finish the second left, then pass across and right. The courtesy pass comes last.
          pays: nobody
        disputed:
          say: We can't agree which came first, the "stop" or the look
          verdict: Your table has to decide.
          rule: stop-dispute
          quote: whole
          now: Ask whether anyone has seen those tiles, and take her word for it.
          pays: nobody
    later:
      say: We are past the second left
      verdict: It is too late to stop.
      rule: stop-midway
      now: Play through to the last right, on which you may pass blind. The courtesy pass comes last.
      pays: nobody

pass-went-wrong:
  title: A pass went wrong
  description: A joker, a peek, or tiles that went the wrong way.
  beside:
    [
      joker-passed-by-mistake,
      wrong-direction,
      looked-before-passing,
      pass-then-look,
      blind-pass-peeking,
      blind-pass-all-four,
    ]
  question: What happened?
  answers:
    joker:
      say: A joker was passed
      verdict: Give it back.
      rule: joker-passed-by-mistake
      quote: whole
      now: Hand the joker to the sender, take another tile from her, and carry on.
      pays: nobody
    count:
      say: Someone has the wrong count
      verdict: Usually, deal again.
      rule: miscount-before-play
      now: Count every rack, and any tiles still on the table. East should have 14, and the others 13.
      pays: nobody
      see: wrong-count
    wrong-way:
      say: Tiles went the wrong way
      question: Can you tell whose tiles are whose?
      answers:
        unseen:
          say: Yes, and they are still face down
          verdict: Return them, and pass again.
          rule: wrong-direction
          now: Everyone takes back her own three. Say the pass out loud, and make it again.
          pays: nobody
        seen:
          say: Yes, but someone has looked at them
          verdict: Your table has to decide.
          rule: wrong-direction
          noRuling: true
          now: If all four are content, hand the tiles back and pass again. If not, deal again.
          pays: nobody
        mixed:
          say: No, they are mixed up
          verdict: Deal again.
          rule: wrong-direction
          quote: more
          now: Throw in all the tiles, shuffle, and start over.
          pays: nobody
    looked:
      say: Someone looked before passing
      question: Had she already chosen her three?
      answers:
        chosen:
          say: Yes, she had set them aside
          verdict: Those three must go.
          rule: looked-before-passing
          quote: whole
          beyondDoubt: true
          now: She passes them unchanged, and the Charleston goes on.
          pays: nobody
        not-chosen:
          say: No, not yet
          verdict: Your table has to decide.
          rule: looked-before-passing
          noRuling: true
          now: >-
            Tell the table, and agree on what's fair. One way is for her to pass three of the tiles she held
            before she looked.
          pays: nobody
    peeked:
      say: Someone peeked at a blind tile
      verdict: Remind her, and carry on.
      rule: blind-pass-peeking
      quote: whole
      now: The tiles go on as she passed them. At a tournament, ask the director.
      pays: nobody
    blind:
      say: Someone passed blind on the wrong pass
      verdict: That pass can't be blind.
      rule: blind-pass-when
      now: >-
        We know of no ruling on putting it right. If the tiles are still face down, she can take them back
        and pass three from her rack.
      pays: nobody
    all-blind:
      say: All four are passing blind
      verdict: Start with an "I owe you."
      rule: blind-pass-all-four
      quote: whole
      now: >-
        Each player adds her own spares to the face-down tiles, and passes as many as three. Go around until
        everyone has passed three.
      pays: nobody

wrong-count:
  title: Someone has the wrong number of tiles
  description: Before East's first discard and after it, the answers differ.
  beside:
    [
      miscount-before-play,
      dead-wrong-count,
      dead-several-miscounts,
      three-players-two-dead,
      charleston-counts,
    ]
  question: Has East made the first discard?
  answers:
    before-play:
      say: No, not yet
      question: Whose count looks wrong?
      answers:
        east-14:
          say: East has 14, and the others have 13
          verdict: Those counts are right.
          rule: charleston-counts
          now: Carry on.
          pays: nobody
        north-short:
          say: Only the player on East's left, who has 12
          question: Has the Charleston begun?
          answers:
            north-draws:
              say: Yes, it is under way or over
              verdict: She draws one, and you play on.
              rule: miscount-before-play
              quote: more
              now: She takes the next tile from the wall. Nobody else's rack changes.
              pays: nobody
            north-redeal:
              say: No, we have only dealt
              verdict: Deal again.
              rule: miscount-before-play
              now: Throw in all the tiles, shuffle, and start over.
              pays: nobody
        redeal:
          say: Any other wrong count
          verdict: Deal again.
          rule: miscount-before-play
          now: First look for a pass still lying on the table. If there is none, shuffle and start over.
          pays: nobody
    in-play:
      say: Yes, play has begun
      question: >-
        How many have the wrong count? With exposures it should be 13, or 14 for a player about to discard.
      answers:
        mid-turn:
          say: None, counted that way
          verdict: Those counts are right.
          rule: taking-a-turn
          now: Play on. A player who has 14 goes back to 13 when she discards.
          pays: nobody
        one:
          say: One
          question: Has another player called her dead?
          answers:
            called:
              say: Yes, someone has said so
              verdict: Her hand is dead.
              rule: dead-wrong-count
              now: She stops drawing and discarding. She may not draw or discard to fix the count.
              pays: dead-hand-pays
            not-called:
              say: No, only she has noticed
              verdict: She plays on until someone calls her dead.
              rule: dead-who-calls
              quote: whole
              now: She can't win with that count, so she takes her turns and discards with care.
              pays: dead-hand-pays
        two:
          say: Two, at a table of four
          verdict: Both hands can be called dead.
          rule: dead-several-miscounts
          now: Once they are called dead, those two stop. The other two play on.
          pays: dead-hand-pays
        two-of-three:
          say: Two, at a table of three
          verdict: Your table has to decide.
          rule: three-players-two-dead
          now: >-
            Both hands can be called dead. If you all agree, end the game as a wall game and start the next
            one.
          pays: nobody
        three:
          say: Three or four
          verdict: Play the game over.
          rule: dead-several-miscounts
          now: Throw in all the tiles, shuffle, and deal again with the same East.
          pays: nobody
