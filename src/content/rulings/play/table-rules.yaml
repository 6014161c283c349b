page: /rules/table-rules/
game: modern

rulings:
  table-rule-wins:
    question: My group plays it differently. Which rule wins?
    answer: >-
      At your own table, your group's rule wins. Agree on table rules before you start, and settle their
      details yourselves.
    detail: >-
      A table rule, or house rule, is not part of the standard game. Do not expect another group to play it.
    kind: table-rule
    standing: taught
    sources: [I Love Mahj 725, Sloper FAQ 13A, Mahj Life 279]
    asks:
      - what are house rules
      - can we make our own rules
      - my friends play another way
      - official rules versus ours
      - joining a new group
      - my teacher taught it differently
      - who decides table rules
      - local variations
      - host's rules
      - is a house rule allowed
      - we play it differently who is right
      - what is a table rule
      - do we have to follow the league

  mush:
    question: What is the mush?
    answer: >-
      It is a table rule. After the courtesy pass, players who want to join put unwanted tiles face down in
      the middle, usually up to three, and take back the same number.
    detail: >-
      It is also called the mish. It is not part of the League's Charleston.
    kind: table-rule
    standing: taught
    sources: [Mahj Life 156, 'mahjblog, table rules', I Love Mahj 725]
    asks:
      - mish
      - mish mash
      - mush pot
      - throw tiles in the middle after passing
      - extra swap after the courtesy
      - pooling unwanted tiles
      - is mushing allowed
      - mix leftovers in the center
      - smush
      - what is it when everyone puts tiles in the center after the charleston
      - is the mish an official rule
    setting: mush

  blanks:
    question: How do blank tiles work?
    answer: >-
      They are a table rule. Blanks are mixed in with the set, and you may trade one for an earlier discard.
      A blank is not a joker and cannot stay in a winning hand.
    detail: >-
      Tables differ on when the trade may be made, so agree on that first.
    kind: table-rule
    standing: taught
    sources: [Mahj Life 279, 'Southern Sparrow, blanks', International card FAQ]
    asks:
      - playing with blanks
      - swap a blank for a discard
      - is a blank wild
      - plain tiles with nothing on them
      - can i win with a blank
      - are blanks official
      - when can i use a blank
      - fish a tile out of the discards
      - what are the blank tiles for
      - how do you use blanks

  blanks-limits:
    question: Can I pass a blank, or trade one for a joker?
    answer: >-
      That is up to your table, since blanks are a table rule. One publisher's rules allow neither.
    kind: table-rule
    standing: taught
    sources: [International card FAQ]
    asks:
      - blank in the charleston
      - passing blanks
      - use a blank to get a joker
      - blank for a discarded joker
      - someone passed me a blank
      - blank restrictions
      - give away a blank
      - redeem a joker with a blank
      - can you pass blanks in the charleston

  hot-wall:
    question: What is a hot wall?
    answer: >-
      It is a table rule for the last wall. If you throw the winning tile and cannot account for its other
      three copies, you pay for everyone.
    detail: >-
      The details vary from group to group.
    kind: table-rule
    standing: taught
    sources: ['Mah Jongg and Me, hot wall', Mahjpedia 96, Sloper col. 513]
    asks:
      - hot wall penalty
      - pay for the table
      - threw the winner in the last wall
      - unsafe discard near the end
      - account for three tiles
      - hot tile in the final wall
      - pay for everybody
      - is hot wall official
      - what does hot wall mean

  cold-wall:
    question: What is a cold wall?
    answer: >-
      It is a table rule for the last wall: nobody may call a discard to win. At some tables, nobody may
      call a discard at all.
    kind: table-rule
    standing: taught
    sources: ['Mah Jongg and Me, hot wall', Mahjpedia 96, Sloper col. 513]
    asks:
      - no calling in the last wall
      - must self pick at the end
      - cold wall rule
      - can't claim near the end
      - they wouldn't let me call mahjong on the final wall
      - frozen wall
      - is cold wall official
      - last wall discards off limits
      - can i call a tile during the last wall

  futures:
    question: What is playing with futures?
    answer: >-
      It is a table rule in which each player holds an extra tile, drawn ahead of time. The League forbids
      it.
    kind: table-rule
    standing: league
    sources: ['Mahj Life, futures', Sloper col. 595]
    asks:
      - future tile
      - 14 tile game
      - playing with fourteen tiles
      - my group picks in advance
      - are futures legal
      - holding my next tile
      - old fashioned pick ahead style
      - everyone keeps an extra tile

  pie:
    question: What is a pie?
    answer: >-
      It is a table rule that limits how much you can lose in one sitting. Once you have lost that much, you
      keep playing without paying.
    kind: table-rule
    standing: taught
    sources: [Mahj Life 238, 'mahjblog, table rules']
    asks:
      - going pie
      - i ran out of money
      - loss limit
      - five dollar pie
      - maximum you can lose
      - purse is empty
      - cap on losses
      - play for free when broke
      - what happens when i have no money left to pay

  dice-doubles:
    question: Do the stakes double when East rolls doubles?
    answer: >-
      Only if your table plays that way. It is not part of the standard game.
    kind: table-rule
    standing: taught
    sources: [Mahj Life 238, 'mahjblog, table rules']
    asks:
      - rolled doubles
      - double dice double pay
      - both dice the same
      - snake eyes
      - doubles game
      - dice bonus
      - pay twice because of the roll
      - matching dice
      - east rolled doubles does the hand pay double

  kitty:
    question: What is the kitty?
    answer: >-
      It is a pot that some groups pay into after a wall game. It is a table rule, so your group decides how
      much goes in and who gets it.
    kind: table-rule
    standing: taught
    sources: ['mahjblog, etiquette']
    asks:
      - wall game pot
      - put a quarter in
      - money in the middle
      - who wins the kitty
      - jackpot
      - ante after a draw
      - chip in when nobody wins
      - kitty rules
      - everyone puts money in after a wall game

  break-at-eight:
    question: Can we always break the wall at eight?
    answer: >-
      Only as a table rule. Some groups skip the dice and count eight stacks every time. The standard game
      calls for a roll.
    kind: table-rule
    standing: taught
    sources: ['mahjblog, table rules', 'Mah Jongg and Me, soap', Mahj Life 148]
    asks:
      - break at 8
      - eight stacks
      - my group never rolls
      - fixed wall break
      - same break every game
      - hold back eight
      - shortcut instead of dice
      - count off eight
