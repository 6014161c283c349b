misnamed-discard:
  title: A discard was misnamed
  description: She put down one tile and said another.
  beside:
    [misnamed-discard, misnamed-win, misnamed-exposure, misnamed-give-back, misnamed-too-late, joker-misnamed]
  question: Did anyone call the tile that she named?
  answers:
    not-called:
      say: No, nobody did
      question: Has the next player racked a tile or discarded?
      answers:
        in-time:
          say: No, not yet
          verdict: Just say the right name.
          rule: misnamed-discard
          quote: whole
          now: She names it correctly. Anyone else may then call it as usual.
          pays: nobody
        too-late:
          say: Yes, play has moved on
          verdict: It is too late to call it.
          rule: misnamed-too-late
          now: The tile stays on the table, and play goes on.
          pays: nobody
    exposure:
      say: Yes, for an exposure
      question: Has the caller put it on her rack, or exposed any tiles?
      answers:
        noticed:
          say: No, she noticed in time
          verdict: She can give it back.
          rule: misnamed-give-back
          quote: whole
          now: The tile stays on the table under its right name, and play goes on.
          pays: nobody
        can-use:
          say: Yes, but she can make a valid exposure with the real tile
          verdict: She must use the real tile, and she plays on.
          rule: misnamed-exposure
          now: She makes her exposure with the tile that was really put down, and then discards.
          pays: nobody
        exposed:
          say: Yes, and she can't make a valid exposure with the real tile
          verdict: The caller's hand is dead.
          rule: misnamed-exposure
          beyondDoubt: true
          now: She does not discard. The player on her right goes next.
          pays: dead-hand-pays
    mahjong:
      say: Yes, for Mahjong
      question: What tile did she really put down?
      answers:
        natural:
          say: Any tile but a joker
          verdict: If the named tile wins, the misnamer pays.
          rule: misnamed-win
          now: Check that the hand would win with the tile that was named. If so, the game is over.
          pays: misnamed-win
        joker-same:
          say: A joker, named after the discard just before it
          verdict: That is allowed, and nobody can call it.
          rule: joker-discard-naming
          now: Neither the joker nor the tile before it can be called. The Mahjong was a mistake.
          pays: nobody
          see: false-mahjong
        joker:
          say: A joker, named as some other tile
          verdict: If the named tile wins, the misnamer pays.
          rule: joker-misnamed
          now: Check that the hand would win with the tile that was named. If so, settle up.
          pays: joker-misnamed

who-gets-the-discard:
  title: Who gets this discard, and is it too late?
  description: A late call, or two players who want one tile.
  beside:
    [
      call-window,
      call-priority,
      call-win-first,
      call-after-draw,
      call-latest-discard,
      call-words,
      call-own-discard,
      racking,
      two-wins-at-once,
    ]
  question: When the call was spoken, what had happened since the discard?
  answers:
    open:
      say: Nothing, or the next player had only picked up or tapped a wall tile
      question: Who wants the discard?
      answers:
        one:
          say: One player
          question: What does she want it for?
          answers:
            win:
              say: Mahjong
              verdict: She is in time, and it is hers.
              rule: call-window
              quote: whole
              now: Any tile just drawn goes back in the wall. She shows her hand, and everyone checks it.
              pays: pay-discard
            group:
              say: A group of three or more alike
              verdict: It is hers, unless her hand is a concealed one.
              rule: call-for-what
              now: >-
                If her hand may expose, she lays out the group and discards. Any tile just drawn goes back
                in the wall.
              pays: nobody
            pair:
              say: A pair, a single, NEWS, a year or 123, but not to win
              verdict: She can't have it.
              rule: call-for-pair
              quote: whole
              now: The tile stays on the table, and play goes on.
              pays: nobody
            exchange:
              say: To trade for a joker
              verdict: She can't have it.
              rule: joker-exchange-discard
              now: The tile stays on the table, and play goes on.
              pays: nobody
        win-and-exposure:
          say: 'Two: one for Mahjong, one for an exposure'
          verdict: The Mahjong gets it.
          rule: call-win-first
          quote: whole
          now: The winner takes the tile and shows her hand, and everyone checks it.
          pays: pay-discard
        two-exposures:
          say: Two, both for a group of three or more
          question: Has the one later in turn already put it on her rack, or begun to expose?
          answers:
            nearest:
              say: No, or only after the other spoke
              verdict: The one nearest in turn gets it.
              rule: call-priority
              now: Go to the right from the discarder. The first caller you reach exposes, and discards.
              pays: nobody
            begun:
              say: Yes, before the other spoke
              verdict: She keeps it.
              rule: call-priority
              quote: whole
              now: She finishes her exposure, and discards.
              pays: nobody
        two-wins:
          say: Two, both for Mahjong
          question: Has the one later in turn already put it on her rack, or begun to show her hand?
          answers:
            nearest-wins:
              say: No, or only after the other spoke
              verdict: The one nearest in turn wins.
              rule: call-priority
              now: Go to the right from the discarder. The first caller you reach shows her hand.
              pays: pay-discard
            shown-wins:
              say: Yes, before the other spoke
              verdict: She keeps it, and wins.
              rule: call-priority
              quote: whole
              now: Everyone checks her hand.
              pays: pay-discard
        own:
          say: The player who threw it
          verdict: She can't have it back.
          rule: call-own-discard
          now: The tile stays on the table, and anyone else may call it.
          pays: nobody
        joker:
          say: Anyone, but the discard is a joker
          verdict: Nobody can have it.
          rule: joker-discarded
          quote: whole
          now: The joker stays on the table, and play goes on.
          pays: nobody
    closed:
      say: >-
        Play had moved on: the next player had racked her tile or begun a joker exchange, or someone had
        discarded
      verdict: It is too late, even for Mahjong.
      rule: call-window
      now: The tile stays on the table, and play goes on.
      pays: nobody
    declared:
      say: The next player had drawn a tile and declared Mahjong, or was just doing so
      question: Which came first, and what was the call for?
      answers:
        both-win:
          say: Both said Mahjong in the very same instant
          verdict: Both wins reportedly count.
          rule: two-wins-at-once
          quote: whole
          now: Check both hands. The game is over.
          pays: two-wins-at-once
        wall-wins:
          say: Her Mahjong came first, or tied with a call for an exposure
          verdict: The Mahjong from the wall stands.
          rule: call-window
          now: She shows her hand, and everyone checks it.
          pays: pay-self-pick

joker-exchange:
  title: Is this joker exchange allowed?
  description: That depends on whose turn it is, and where the tile came from.
  beside:
    [
      joker-exchange,
      joker-exchange-when,
      joker-exchange-too-early,
      joker-exchange-discard,
      joker-exchange-after-call,
      joker-exchange-reverse,
      joker-exchange-dead-hand,
      joker-exchange-concealed,
      joker-exchange-own,
      concealed-call-then-exchange,
    ]
  question: Is it her turn?
  answers:
    started:
      say: Yes, and she has drawn or called a tile
      question: Which of these fits?
      answers:
        discard:
          say: She wants to trade a discard for the joker
          verdict: That is not allowed.
          rule: joker-exchange-discard
          now: The discard and the joker both stay where they are.
          pays: nobody
        to-finish:
          say: She needs the joker to finish the group she just called
          verdict: That is not allowed.
          rule: joker-exchange-after-call
          quote: whole
          now: She must finish the group from her own rack. If she can't, see whether her hand is dead.
          pays: nobody
          see: dead-hand
        reverse:
          say: She wants to give a joker and take a natural tile
          verdict: That is not allowed.
          rule: joker-exchange-reverse
          now: The exposure stays as it is, and she goes on with her turn.
          pays: nobody
        dead-rack:
          say: The joker belongs to a dead hand
          question: How did that hand go dead?
          answers:
            dead-then:
              say: This exposure was wrong and was called dead at once, or was shown in a false Mahjong
              verdict: That joker is out of reach.
              rule: joker-exchange-dead-hand
              quote: more
              beyondDoubt: true
              now: >-
                The dead player puts that exposure back behind her rack, joker and all. Her earlier
                exposures stay up.
              pays: nobody
            dead-concealed:
              say: It exposed part of a concealed hand, whenever that was noticed
              verdict: All her jokers are out of reach.
              rule: joker-exchange-dead-hand
              quote: more
              beyondDoubt: true
              now: The dead player puts every exposure back behind her rack, jokers and all.
              pays: nobody
            dead-later:
              say: This exposure was wrong, but she was called dead only later
              verdict: The exchange is allowed, though sources differ.
              rule: joker-exchange-dead-hand
              now: >-
                Unless your table plays it the other way, the dead player takes the matching tile and hands
                over the joker.
              pays: nobody
            dead-valid:
              say: Some other way. This exposure is a valid one
              verdict: The exchange is allowed.
              rule: joker-exchange-dead-hand
              beyondDoubt: true
              now: The dead player takes the matching tile, and hands over the joker.
              pays: nobody
        concealed:
          say: Her own hand is a concealed one
          question: How did her turn begin?
          answers:
            concealed-drew:
              say: She drew from the wall
              verdict: The exchange is allowed.
              rule: joker-exchange-concealed
              quote: whole
              now: She gives the matching tile and takes the joker. Then she discards, or declares Mahjong.
              pays: nobody
            concealed-called:
              say: She called a discard that doesn't itself win, and has put it on her rack or exposed
              verdict: Her hand is dead.
              rule: concealed-call-then-exchange
              quote: whole
              now: Her tiles go back behind her rack. She does not discard, and the player on her right goes.
              pays: dead-hand-pays
            concealed-spoke:
              say: She called a discard, but has not put it on her rack or exposed
              verdict: She can't do that, but she may take back the call.
              rule: concealed-call-then-exchange
              now: The discard stays on the table, and play goes on.
              pays: nobody
        plain:
          say: None of these. She has the matching tile
          verdict: The exchange is allowed.
          rule: joker-exchange
          quote: whole
          now: >-
            If she called, she lays out that group first. She gives her tile, and the owner must hand over the joker. It may be her own exposure. Then she
            discards, or declares Mahjong.
          pays: nobody
    too-early:
      say: Yes, but she has not drawn or called yet
      question: How far has she got?
      answers:
        announced:
          say: She has asked for another player's joker, but not racked it
          verdict: She must draw first, but she is not dead.
          rule: joker-exchange-too-early
          quote: more
          now: Put both tiles back. She draws or calls, and then she may exchange.
          pays: nobody
        racked:
          say: She has racked the joker, or declared Mahjong
          verdict: Her hand is dead.
          rule: joker-exchange-too-early
          now: She does not discard. The player on her right goes next.
          pays: dead-hand-pays
        own-exposure:
          say: She has swapped one out of her own exposure
          verdict: Her hand is dead.
          rule: joker-exchange-too-early
          now: She does not discard. The player on her right goes next.
          pays: dead-hand-pays
    discarded:
      say: It was, but she has named or put down her discard
      verdict: It is too late.
      rule: discard-is-final
      now: Her turn is over. If she still has a matching tile, she may exchange on her next turn.
      pays: nobody
    not-her-turn:
      say: No, it is someone else's
      question: How far has she got?
      answers:
        asked:
          say: She has only asked, or has not racked the joker
          verdict: She has to wait.
          rule: joker-exchange-when
          now: The joker stays in its exposure. Anyone whose turn comes sooner may take it first.
          pays: nobody
        racked:
          say: She has racked the joker, or declared Mahjong
          verdict: Her hand is dead.
          rule: joker-exchange-too-early
          now: Once an opponent says so, she takes no more turns.
          pays: dead-hand-pays

dead-hand:
  title: Is her hand dead?
  description: What puts a hand out, and what can still be put right.
  beside:
    [
      dead-hand-causes,
      dead-unwinnable,
      dead-out-of-turn,
      dead-wrong-end,
      dead-who-calls,
      dead-challenge,
      dead-challenge-disputed,
      discard-without-drawing,
      after-dead-call,
    ]
  question: Why might it be?
  answers:
    exposures:
      say: Her exposures fit no line, or only a concealed one
      question: What has she done since her last exposure?
      answers:
        can-fix:
          say: Nothing yet
          verdict: She may still change that exposure.
          rule: exposure-changes
          quote: whole
          now: She must keep the tile she called. If no change makes her exposures fit a line, she is dead.
          pays: dead-hand-pays
        fixed:
          say: She has discarded
          verdict: Her hand can be called dead.
          rule: dead-hand-causes
          now: Check the whole card first, and then say so. She takes no more turns.
          pays: dead-hand-pays
        exchanged:
          say: She has begun a joker exchange, but not discarded
          verdict: Sources differ, so your table decides.
          rule: exposure-changes
          now: >-
            One League ruling ends her changes at the exchange, but the 2024 rulebook, as quoted, allows
            them until she discards. Agree on which to follow. If the exposure stays wrong, she is dead.
          pays: dead-hand-pays
    tiles-gone:
      say: The tiles she needs are gone
      question: Can you prove it from the exposures and discards alone?
      answers:
        no-proof:
          say: No, it depends on my own rack, or on a guess
          verdict: You can't call her dead.
          rule: dead-challenge
          now: Say nothing, and play on.
          pays: nobody
        proof:
          say: Yes, for every line that her exposures could fit
          question: What does she need those tiles for?
          answers:
            pair-gone:
              say: A single or a pair
              verdict: Her hand can be called dead.
              rule: dead-unwinnable
              quote: whole
              now: Say so, and point to the tiles. She takes no more turns.
              pays: dead-hand-pays
            group-gone:
              say: A group of three or more alike
              verdict: She is not dead while jokers could fill it.
              rule: joker-groups
              now: Play on.
              pays: nobody
    count:
      say: She has too many or too few tiles
      question: Has East made the first discard?
      answers:
        count-in-play:
          say: Yes, play has begun
          verdict: Her hand can be called dead.
          rule: dead-wrong-count
          now: Count again between her turns, exposures included. If it is not 13, say so.
          pays: dead-hand-pays
          see: wrong-count
        count-before:
          say: No, not yet
          verdict: Nobody is dead.
          rule: miscount-before-play
          now: Count every rack. East should have 14, and the others 13.
          pays: nobody
          see: wrong-count
    turn:
      say: She did something wrong on a turn
      question: What did she do?
      answers:
        out-of-turn:
          say: Picked from the wall out of turn, whether or not she discarded
          verdict: Her hand can be called dead.
          rule: dead-out-of-turn
          now: Say so. She takes no more turns, and the others play on.
          pays: dead-hand-pays
        wrong-end:
          say: Racked a tile from the wrong end of the wall
          verdict: Her hand can be called dead.
          rule: dead-wrong-end
          now: Say so. She does not discard, and the player on her right goes next.
          pays: dead-hand-pays
        no-draw:
          say: Discarded without drawing or calling
          verdict: Her hand can be called dead.
          rule: discard-without-drawing
          now: Say so. She takes no more turns, and the others play on.
          pays: dead-hand-pays
        turned-over:
          say: Turned over a wall tile by accident
          verdict: She is not dead.
          rule: wall-tile-turned-over
          now: Put the tile back, and play on.
          pays: nobody
        called-inside:
          say: Put a called tile inside her rack
          verdict: At home, she is not dead.
          rule: called-tile-placement
          quote: whole
          now: She moves it to the top of her rack with its group. At a tournament, ask the director.
          pays: nobody
        early-exchange:
          say: Racked a joker from an exchange before she drew or called
          verdict: Her hand can be called dead.
          rule: joker-exchange-too-early
          now: Say so. She takes no more turns, and the others play on.
          pays: dead-hand-pays
          see: joker-exchange
        false-win:
          say: Declared Mahjong and showed a wrong hand
          verdict: Her hand is dead.
          rule: false-win-shown
          now: Nobody should throw in any tiles. She takes no more turns.
          pays: dead-hand-pays
          see: false-mahjong
    disputed:
      say: She was called dead, and says she is not
      question: Where are you playing?
      answers:
        home:
          say: At home, or at a club
          verdict: She plays on, for now.
          rule: dead-challenge-disputed
          now: She keeps taking her turns. When the game ends, look at her hand and see who was right.
          pays: dead-challenge-disputed
        tournament:
          say: At a tournament
          verdict: Call the director.
          rule: dead-challenge-tournament
          now: Leave the tiles as they are. Each tournament has its own rule.
          pays: dead-challenge-tournament
    mine:
      say: It is my own hand, and nobody has noticed
      verdict: Say nothing, and play on.
      rule: dead-who-calls
      quote: whole
      now: Take your turns as usual, and discard with care.
      pays: dead-hand-pays

false-mahjong:
  title: Someone called Mahjong by mistake
  description: That depends on what has been shown, and who still has a hand.
  beside:
    [
      false-win-withdrawn,
      false-win-shown,
      false-win-to-exposure,
      false-win-one-shown,
      false-win-thrown-in,
      false-win-wall,
      check-the-win,
      win-wrong-discard,
    ]
  question: How far did it go?
  answers:
    said:
      say: She said it, and nobody has shown or thrown in any tiles
      question: Has she put a discard on her rack?
      answers:
        withdrawn:
          say: No, she has not
          verdict: She can take it back.
          rule: false-win-withdrawn
          quote: whole
          now: Any discard stays on the table, and play goes on from where it stopped.
          pays: nobody
        racked:
          say: Yes, she has
          question: Can she make a valid exposure with that tile?
          answers:
            exposes:
              say: Yes, a group of three or more that fits her hand
              verdict: She exposes it, and plays on.
              rule: false-win-to-exposure
              now: She puts up the group and discards. The player on her right goes next.
              pays: nobody
            cannot-expose:
              say: No, she can't
              verdict: Her hand is dead.
              rule: false-win-to-exposure
              quote: more
              now: She does not discard. The player on her right goes next.
              pays: dead-hand-pays
    shown:
      say: She showed her hand, and it is wrong
      question: What have the other three done?
      answers:
        intact:
          say: Nothing. Their hands and the wall are intact
          verdict: Her hand is dead, and the others play on.
          rule: false-win-shown
          quote: whole
          now: >-
            The tiles she just showed go back behind her rack. She does not discard, and the player on her
            right goes next.
          pays: dead-hand-pays
        one-thrown-in:
          say: One has thrown in or shown her hand
          verdict: Those two are out, and the other two play on.
          rule: false-win-one-shown
          now: Neither of them takes another turn. The two whose hands are intact finish the game.
          pays: dead-hand-pays
        two-thrown-in:
          say: Two have thrown in their hands
          verdict: The game is over.
          rule: false-win-thrown-in
          now: Settle up, and start the next game.
          pays: false-win-thrown-in
        wall:
          say: One has wrecked the wall
          verdict: The game is over.
          rule: false-win-wall
          now: Settle up, and start the next game.
          pays: false-win-wall
        all-thrown-in:
          say: All three have thrown in their hands
          verdict: Your table has to decide.
          rule: check-the-win
          noRuling: true
          now: With no hand left to play, the simplest way is to deal again.
          pays: nobody
    others-first:
      say: She showed nothing, but others threw in tiles or wrecked the wall
      question: What have the other three done?
      answers:
        two-gave-up:
          say: Two have thrown in their hands
          verdict: The game is over.
          rule: false-win-thrown-in
          now: Settle up, and start the next game.
          pays: false-win-thrown-in
        wall-first:
          say: One has wrecked the wall
          verdict: The game is over.
          rule: false-win-wall
          now: Settle up, and start the next game.
          pays: false-win-wall
        one-or-all:
          say: Just one has thrown in her hand
          verdict: Your table has to decide.
          rule: false-win-one-shown
          noRuling: true
          now: >-
            It's too late simply to take it back. One fair way is to do as you would if she had shown her
            hand: she and the player who threw in sit out, and the other two finish the game.
          pays: dead-hand-pays
        all-gave-up:
          say: All three have thrown in their hands
          verdict: Your table has to decide.
          rule: check-the-win
          noRuling: true
          now: With nobody left to play against her, the simplest way is to deal again.
          pays: nobody
    wrong-tile:
      say: Her hand is good, but she picked up the wrong discard
      verdict: She can put it right, and win.
      rule: win-wrong-discard
      now: She returns that tile, and takes the one she called. Everyone checks her hand.
      pays: pay-discard
    misnamed:
      say: The discard was not the tile that was named
      question: What tile was really put down?
      answers:
        natural:
          say: Any tile but a joker
          verdict: If the named tile wins, the misnamer pays.
          rule: misnamed-win
          now: Check that the hand would win with the tile that was named. If so, the game is over.
          pays: misnamed-win
        joker-same:
          say: A joker, named after the discard just before it
          verdict: That is allowed, and nobody can call it.
          rule: joker-discard-naming
          now: >-
            Neither the joker nor the tile before it can be called. The Mahjong was a mistake, so start over
            with how far it went.
          pays: nobody
        joker:
          say: A joker, named as some other tile
          verdict: If the named tile wins, the misnamer pays.
          rule: joker-misnamed
          now: Check that the hand would win with the tile that was named. If so, settle up.
          pays: joker-misnamed
