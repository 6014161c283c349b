# The plan on /teach/. A class's id is its anchor and its homework's address, so it is permanent.
# Rules are cited under `say`, never retold.

class-1:
  title: The tiles and the Charleston
  goal: Each pupil can name the tiles, and do a whole Charleston without help.
  parts:
    - title: Meet the tiles
      minutes: 20
      show: Hold up one tile of each kind, and name it. Stop on the bird and the soap, which puzzle everyone.
      do: Tip a set out face up. Each table sorts it into families, lays each suit out from 1 to 9, and counts them. Then you name a tile, and everyone finds one.
      say: [tile-set, tile-suits]
      lessons: [meet-the-tiles, a-friends-set]
      quiz: card
      tools: [tiles-handout]
    - title: The first Charleston
      minutes: 25
      show: Project the deal, and step through its first three passes. Before each, have everyone point to the player who gets their tiles.
      do: Set up the printed racks. Pass right, across and left, saying each direction aloud. Any three tiles but jokers will do today. Then mix, take new racks, and do it again.
      say: [pass-three-tiles, no-passing-jokers, pass-then-look]
      lessons: [why-a-charleston, first-charleston]
      deal: class-1
      quiz: passing
      tools: [cheat-sheet]
    - title: The blind pass and the stop
      minutes: 20
      show: At one table, make a blind pass slowly while the others watch. Then say “stop,” and ask the class what comes next.
      do: Do a first Charleston in which East can spare only one tile on the first left. Do another in which West says “stop” afterward.
      say: [blind-pass-when, blind-pass-which-tiles, stop-who, stop-too-late]
      lessons: [blind-pass, the-stop]
      deal: class-1-blind
      quiz: blind-pass
    - title: All seven passes
      minutes: 25
      show: Put the counter on the screen, and tap through it once. End with the quiz round, and let the class vote on each answer.
      do: Lay a phone with the counter in the middle of each table. Set up the printed racks, and do all seven passes. Then do them with the phone face down.
      say: [second-charleston-order, courtesy-partner, courtesy-count]
      lessons: [second-charleston, courtesy-pass]
      deal: class-1-whole
      quiz: mix-ups
      tools: [counter]
  homework:
    lessons: [meet-the-tiles, blind-pass, whole-charleston]
    quiz: mix-ups
    tools: [cheat-sheet]

class-2:
  title: The card, and what to pass
  goal: Each pupil can read a line, find a section for her rack, and say why she passed what she did.
  parts:
    - title: Warm up
      minutes: 10
      show: Project the quiz round. Go back over whatever most of the class misses.
      do: Take any racks, and do one whole Charleston from memory.
      lessons: [whole-charleston]
      quiz: mix-ups
    - title: Reading the card
      minutes: 30
      show: Read one line of the practice card aloud, and build it in tiles. Build it again in other suits, and once more with two jokers.
      do: With the set face up, each pupil builds a line of her choice. Her neighbor finds it on the card, and says which groups could take a joker.
      say: [card-match-exactly, card-colors, joker-groups, joker-in-pair]
      lessons: [reading-a-card, building-a-line]
      quiz: card
      tools: [card-handout]
    - title: Finding your section
      minutes: 25
      show: Project the puzzles. For each rack, take three tiles from the class before you show the coach’s.
      do: Hand out the worksheet. In pairs, lay out each of its racks in real tiles, sort it, and push forward three to pass.
      say: [advice-sort-first, advice-section-first]
      lessons: [finding-your-section, pairs-first]
      puzzles: section
      quiz: what-to-pass
      tools: [worksheet]
    - title: A Charleston with a purpose
      minutes: 25
      show: After the tables have played the deal, project it. Compare each East’s passes with the coach’s, and then show the four racks.
      do: Set up the printed racks at every table. Each pupil writes down a section, does the Charleston, and then counts how many tiles she has toward her best line.
      say: [advice-mixed-pass]
      lessons: [what-not-to-give-away, blind-or-stop]
      deal: class-2
      quiz: stopping
  homework:
    lessons: [reading-a-card, finding-your-section, what-not-to-give-away]
    puzzles: pairs
    quiz: what-to-pass
    tools: [practice-card]

class-3:
  title: Playing the hand
  goal: Each table can deal, play a hand to its end, and work out who pays.
  parts:
    - title: The wall and the deal
      minutes: 15
      show: Build one wall, roll the dice, and deal slowly at one table while the others watch.
      do: Every table builds its walls and deals. Everyone counts her tiles aloud before she turns them up.
      say: [wall-building, wall-break, deal-tiles]
      lessons: [the-wall]
      quiz: playing
    - title: Turns, calls and jokers
      minutes: 25
      show: Project the deal, and go on past the Charleston. At each discard that could be called, ask who would call it.
      do: With racks face up, play three rounds of turns. Then hand out tiles so that each pupil makes one call and one joker exchange.
      say: [taking-a-turn, call-for-what, call-window, joker-exchange]
      lessons: [a-turn, calling, jokers]
      deal: class-3
      quiz: calling
      tools: [turn-handout]
    - title: A whole hand
      minutes: 35
      show: Leave the counter on the screen for the Charleston. After that, walk between the tables, and answer questions.
      do: Set up the printed racks, and play the hand with racks hidden. A pupil who is stuck may show you her rack. If time runs out, everyone lays hers down and names her nearest line.
      say: [turn-direction, check-the-win]
      lessons: [reading-exposures, a-whole-hand]
      deal: class-3-whole
      quiz: jokers
      tools: [card-handout, counter]
    - title: Mahjong, and who pays
      minutes: 15
      show: Lay out a winning hand, and check it against its line. Then project the quiz round.
      do: Give everyone coins or chips. Pay for the same hand three times, as a win on a discard, as self-picked, and with no jokers.
      say: [pay-discard, pay-self-pick, pay-jokerless]
      lessons: [mahjong]
      quiz: payments
      tools: [payments-handout]
  homework:
    lessons: [calling, mahjong, a-whole-hand]
    deal: homework-3
    quiz: playing
    tools: [settle, my-card]
