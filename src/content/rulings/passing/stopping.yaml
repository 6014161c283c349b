page: /rules/charleston/
game: modern

rulings:
  stop-who:
    question: Who can stop the Charleston, and do they need a reason?
    answer: >-
      Any player can stop the Charleston after the first left, without giving a reason.
    detail: >-
      Usually the player is close to a hand, but you need no particular tiles, and you may stop in every
      game if you like. It is considered rude to question the player who stops.
    classicToo: true
    kind: rule
    standing: league
    sources: [Mahj Life 193, Mahj Life letter 11, Sloper col. 186, Little Miss Mahjong]
    asks:
      - can only east stop the charleston
      - do i have to explain why i stopped
      - she stops the charleston every game
      - is it rude to stop
      - who can veto
      - do i need a good hand to stop
      - can anyone call off the second round
      - can we ask why she stopped
      - limit on how often you stop
      - can anybody stop the charleston
      - does it have to be the dealer who stops
      - am i allowed to stop the charleston
      - must i say why i don't want to continue
      - who decides whether we stop

  stop-one-no:
    question: Does everyone have to agree to the second Charleston?
    answer: >-
      Yes. The second Charleston needs all four players. One "no" stops it for everybody, and there is no
      vote.
    kind: rule
    standing: league
    sources: [Mahj Life 193, Mahjong Time, Assoc. Charleston, Sloper col. 186]
    asks:
      - three want to continue and one doesn't
      - majority rules on the second charleston
      - do we vote
      - is the second charleston optional
      - can the other three keep passing without her
      - unanimous
      - one person vetoes
      - do we have to do round two
      - can i be outvoted
      - one player doesn't want a second charleston
      - do we have to do the second charleston
      - can one person stop it for everyone
      - can they make me do the second round
      - how many people does it take to stop
      - can we skip the second charleston

  stop-when:
    question: When can I stop the Charleston?
    answer: >-
      You can stop the Charleston only between the first left and the second left. You may look at the tiles
      you got on the first left before you decide.
    detail: >-
      The League sets the stopping point. Teachers say that you can see your first-left tiles before
      speaking up, and that a stop still counts until someone looks at the second-left tiles.
    kind: rule
    standing: league
    sources:
      [
        Mahj Life 193,
        I Love Mahj 601,
        Sloper col. 38,
        'Southern Sparrow, Charleston',
        Sloper col. 729,
        Sloper col. 94,
      ]
    asks:
      - when do i say stop
      - can i look at the first left and then stop
      - at what point can we quit passing
      - how do i stop the charleston
      - right time to veto
      - i already racked my first left can i still stop
      - stop after the third pass
      - end the passing early
      - stopping point
      - can i stop after the first charleston
      - can i stop the charleston at any time
      - do i get to see my tiles before deciding to stop
      - what do i say if i don't want to keep passing

  stop-too-late:
    question: When is it too late to stop the Charleston?
    answer: >-
      It is too late to stop as soon as one player looks at their new second-left tiles. The table must then
      finish the second Charleston, all three passes.
    detail: >-
      The League says that a second Charleston, once started, must be finished, but its answer doesn't
      define "started." Looking is the test that teachers give: one says so clearly, and another in less
      certain words. Just setting a pass down doesn't end your chance.
    kind: rule
    standing: taught
    sources: [The Mahjong Line 101, Mahj Life 118, Mahj Life 119, Mahj Life 193]
    asks:
      - someone already looked at the second left
      - deadline to stop
      - she picked up the second left before i said stop
      - missed my chance to veto
      - when has the second charleston officially started
      - last moment to stop
      - cutoff for stopping
      - can i still stop if one person saw her tiles
      - can i stop after the second left
      - we started the second charleston and now she wants to stop
      - i looked at my second left can i stop now
      - how late can i stop

  stop-take-back:
    question: Can I still stop if second-left tiles are already on the table?
    answer: >-
      Yes. Until someone looks at the tiles passed to them on the second left, a stop still counts. Each
      player takes their own three back.
    detail: >-
      This follows from the teaching that it is looking, not passing, that ends the chance to stop.
    kind: rule
    standing: inferred
    sources: []
    asks:
      - she already passed second left but nobody looked
      - do we take our tiles back after a stop
      - tiles are down but still face down can i stop
      - i put my second left down and changed my mind
      - return the pass when someone stops
      - undo the second left
      - what happens to tiles already passed when we stop
      - pushed tiles over before the veto
      - two people have passed second left but not picked up can i stop
      - they already started passing but no one has looked
      - can i stop after i put down my second left

  stop-midway:
    question: Can we stop partway through the second Charleston?
    answer: >-
      No. Once the second Charleston has started, all three passes are played: left, across and right.
    detail: >-
      The League gave this answer in its 2000 bulletin, without saying what counts as started. Teachers
      count from the moment someone looks at their second-left tiles.
    kind: rule
    standing: league
    sources: [Mahj Life 193, 'Southern Sparrow, Charleston', The Mahjong Line 101]
    asks:
      - stop after the second across
      - skip the last right
      - quit in the middle of round two
      - my hand got good during the second charleston
      - do we have to finish the second charleston
      - stop before the must across
      - bail out halfway
      - only do part of the second round
      - can i stop in the middle of the second charleston
      - can we stop before the last right
      - once we start the second must we do all three passes
      - is the last right required

  stop-what-next:
    question: What happens after someone stops the Charleston?
    answer: >-
      After a stop, you skip the second Charleston and go straight to the courtesy pass. Then East discards.
    kind: rule
    standing: league
    sources: [Mahj Life 193, Mahj Life 119, Assoc. Charleston, Welcome2Mahj]
    asks:
      - she said stop now what
      - next step after a veto
      - which passes do we skip when stopped
      - does play start right after a stop
      - no second charleston what next
      - we stopped after first left
      - what follows a stopped charleston
      - does east discard as soon as someone stops
      - the charleston was stopped what do we do now
      - where do we go from a stop

  stop-warning:
    question: Should I warn the table that I might stop the Charleston?
    answer: >-
      Yes. If you might stop, say so during the first left. It also helps if everyone pauses a moment before
      the second left.
    kind: advice
    standing: taught
    sources: ['mahjblog, keeping track', Sloper col. 94, Sloper col. 506]
    asks:
      - they pass too fast for me to stop
      - polite way to stop
      - pause before second left
      - heads up that i may stop
      - should we ask if everyone wants to continue
      - stopping etiquette
      - i need time to think before round two
      - how to avoid being rushed into the second charleston
      - how do i let them know i may want to stop
      - is it good manners to ask before starting the second charleston

  stop-dispute:
    question: What if we can't agree whether the stop or the look came first?
    answer: >-
      We know of no League ruling. One fair way: if anyone says they have looked at their second-left tiles,
      go on. Otherwise, stop.
    detail: >-
      This is only a suggestion. Your table may settle it another way.
    kind: advice
    standing: unruled
    sources: []
    asks:
      - argument over whether i stopped in time
      - she said stop just as i looked
      - stop and look at the same time
      - nobody heard me say stop
      - who spoke first
      - dispute about stopping
      - tie between stopping and picking up
      - not sure if anyone saw the second left
      - she says she looked before i said stop and i disagree
      - we are arguing about who was first the stop or the pick up
