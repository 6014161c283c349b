page: /rules/strategy/
game: modern

rulings:
  advice-sort-first:
    question: What should I do first with the tiles I am dealt?
    answer: >-
      Sort your tiles first. Then build around your pairs and triples, and keep the tiles that work with
      them.
    kind: advice
    standing: taught
    sources: [Sloper col. 725, 'Mahj Mind, strategy']
    asks:
      - how to organize my rack
      - where do i start after the deal
      - which tiles should i keep
      - how do i decide what to pass
      - arrange tiles before the charleston
      - beginner charleston strategy
      - build on multiples
      - overwhelmed by my starting tiles
      - sorting tips
      - what should i pass
      - tips for the charleston
      - how should i sort my tiles
      - which tiles do i get rid of first
      - what to keep in the charleston
    examples:
      - tiles: 2B 2B 4B 6B 6B | 8C 8C 9C | 1D 5D | N | F | J
        note: >-
          Sorted, this rack shows three even pairs. The 9 crak, 1 dot, 5 dot and North look like the spares.

  advice-no-pairs:
    question: What should I keep if I am dealt no pairs?
    answer: >-
      With no pairs, look for what most of your tiles have in common, and keep those. They may lean high or
      low, odd or even, or toward one suit.
    kind: advice
    standing: taught
    sources: [Sloper col. 631, Sloper col. 29, 'Mahj Mind, strategy']
    asks:
      - terrible deal what do i keep
      - nothing matches
      - all singles on my rack
      - junk hand strategy
      - no doubles to build on
      - odds or evens
      - my tiles are all over the place
      - no direction after the deal
      - my starting hand is a mess
      - i have no pairs at all what do i pass
      - awful tiles where do i begin
    examples:
      - tiles: 1B 3B 7B | 3C 5C 9C | 1D 5D 7D | 2C 8D W GD
        note: No pairs, but nine odd tiles. The four at the end can go first.

  advice-section-first:
    question: Do I need to choose a hand before I start passing?
    answer: >-
      No. Aim at a section of the card first, and narrow it to one hand later. For now, you only need three
      tiles you can do without.
    kind: advice
    standing: taught
    sources: [Sloper col. 631, 'Southern Sparrow, Charleston', 'Mahj Mind, strategy', Welcome2Mahj]
    asks:
      - when should i commit to a hand
      - how to pick a hand
      - choose a category or a line
      - stay flexible in the charleston
      - i can't decide what to play
      - too many options on the card
      - how early to settle on a line
      - i take too long finding a hand
      - how do i choose which hand to play
      - should i pick a hand before the charleston
      - can i change my hand after the passing starts

  advice-jokers:
    question: Should my jokers affect which hand I aim for?
    answer: >-
      Teachers differ. Some say to ignore your jokers at first. Others say that plenty of jokers points to
      quints, and having none points to singles and pairs.
    kind: advice
    standing: disputed
    sources: [Beginners Mahjong, Sloper col. 725]
    asks:
      - dealt lots of jokers what to play
      - no jokers which hand
      - when to go for quints
      - when to try singles and pairs
      - joker strategy in the charleston
      - count jokers when choosing a hand
      - best hand with three jokers
      - ignore jokers while sorting
      - i have no jokers what should i go for
      - i started with four jokers which section is best

  advice-pairs:
    question: Is it a bad idea to pass a pair?
    answer: >-
      Usually, yes. Passing a pair is legal, but it can be a big help to the player who gets it, so avoid it
      when you can.
    kind: advice
    standing: taught
    sources: ['Sandberg, Charleston', Mahj Life 12, Sloper col. 729]
    asks:
      - should i pass two of the same
      - why not pass a pair
      - split a pair in the charleston
      - giving away doubles
      - i have a pair i don't need
      - break up matching tiles when passing
      - is passing twins unwise
      - unwanted pair strategy
      - should i pass a pair
      - is it smart to pass two alike
      - why do people say never pass pairs
    examples:
      - tiles: 3D 3D N
        note: Legal, but generous.
        check: { as: pass, legal: true }

  advice-flowers:
    question: Is it a bad idea to pass flowers?
    answer: >-
      Usually, yes. Passing a flower is legal, but many hands use flowers, so you may well help the player
      who gets it.
    kind: advice
    standing: taught
    sources: ['Sandberg, Charleston', Mahj Life 12, Welcome2Mahj]
    asks:
      - should i keep my flowers
      - why never pass flowers
      - i don't need my flower in the charleston
      - giving away flowers
      - hold on to flowers
      - are flowers valuable
      - flower passing strategy
      - they groaned when i passed a flower
      - should i pass flowers
      - is passing a flower a mistake
      - is it smart to give up a flower early

  advice-soaps:
    question: Is it a bad idea to pass a white dragon?
    answer: >-
      Often, yes. The white dragon, or soap, serves as both a dragon and a zero, so pass it sparingly.
    kind: advice
    standing: taught
    sources: [Mahj Life 12, Sloper col. 652]
    asks:
      - should i pass a soap
      - keep soaps in the charleston
      - why hold white dragons
      - giving away zeros
      - are soaps valuable
      - soap strategy
      - should i pass dragons
      - passing tiles for year hands
      - is it smart to pass dragons
      - should i hang on to white dragons

  advice-mixed-pass:
    question: What makes a safe pass?
    answer: >-
      Pass three tiles that don't work together. Mix the suits and the numbers, so you give nobody the start
      of a hand.
    kind: advice
    standing: taught
    sources: ['Sandberg, Charleston', Mahj Life 12, Sloper col. 29]
    asks:
      - defensive passing
      - best tiles to pass
      - how not to help my opponents in the charleston
      - should i pass three of one suit
      - passing like numbers
      - what is a good pass
      - risky pass
      - passing consecutive numbers
      - junk pass
      - what should i avoid passing
      - is it bad to pass three winds
      - how do i pass defensively
      - what tiles are safest to pass
      - is it bad to pass tiles that go together
    examples:
      - tiles: 1B 6C W
        note: These have little to do with each other.
        check: { as: pass, legal: true }
      - tiles: 4D 5D 6D
        note: These are a head start for someone.
        check: { as: pass, legal: true }

  advice-own-hand-first:
    question: Should I break up my hand to avoid a risky pass?
    answer: >-
      No. Your own hand comes first. It is better to pass a pair or a flower than to weaken a strong hand.
    kind: advice
    standing: taught
    sources: [Sloper col. 512, Sloper col. 652, Mahj Life 12]
    asks:
      - only good tiles left to pass
      - offense or defense in the charleston
      - my only spares are a pair
      - when is it ok to pass a flower
      - sacrifice my hand to pass safely
      - forced to make a dangerous pass
      - protect my hand or starve my neighbor
      - all my leftovers are valuable
      - should i worry about what i give away or about my own hand
      - is it better to pass a pair or wreck my hand

  advice-blind-pass:
    question: When is a blind pass a good idea?
    answer: >-
      Pass blind when you can't spare three tiles on the first left or the last right. Bear in mind that it
      hints to the table that your hand is going well.
    kind: advice
    standing: taught
    sources: [Mahj Life 218, Southern Sparrow glossary]
    asks:
      - should i steal
      - blind pass strategy
      - why would i pass blind
      - downside of stealing
      - does going blind give away my hand
      - is a blind pass worth it
      - what does it tell me when she steals
      - steal or give up a tile i want
      - is stealing a good move
      - is it smart to blind pass
      - when should i use a blind pass

  advice-when-to-stop:
    question: When is it wise to stop the Charleston?
    answer: >-
      Usually it pays to play the second Charleston. Think of stopping when you are close to a hand and
      can't spare three tiles. Teachers disagree on just how close.
    detail: >-
      You can't pass blind on the second left or the second across, so each will take three tiles from your
      rack. Some teachers stop with fewer than three tiles to spare, and another with fewer than five.
      Stopping is your right either way.
    kind: advice
    standing: disputed
    sources:
      [
        Mahj Life 118,
        Little Miss Mahjong,
        'Southern Sparrow, Charleston',
        'Less Dana, earthly hand',
        Sloper col. 729,
      ]
    asks:
      - should i stop the charleston
      - is the second charleston worth it
      - how good should my hand be to stop
      - only two spare tiles should i continue
      - stopping strategy
      - stop or keep going
      - how many tiles away before i veto
      - risk of doing round two
      - when should i stop the charleston
      - i am close to mahjong should i keep passing
      - why would someone stop the charleston
      - is it a good idea to do the second charleston

  advice-two-hands:
    question: Should I stop the Charleston to keep two possible hands open?
    answer: >-
      Teachers disagree. Most would pick one hand and keep passing, but at least one defends stopping to
      keep both.
    kind: advice
    standing: disputed
    sources: [Little Miss Mahjong, 'Less Dana, earthly hand', Mahj Life 118, Sloper col. 494]
    asks:
      - torn between two hands
      - stop because i can't decide
      - in between hands after first left
      - keep both options by stopping
      - two directions and nothing to pass
      - split between two sections
      - is indecision a reason to stop
      - choose one hand or veto
      - i have two possible hands should i stop
      - can't choose between two lines during the passing
