# The parts of this site that search finds by name. What people call them is in phrasings/site.yaml.

counter:
  path: /counter/
  title: Charleston counter
  description: Keeps your table’s place, one pass at a time.

quiz:
  path: /quiz/
  title: Quiz
  description: Try the rules that players mix up most.

practice:
  path: /practice/
  title: Practice table
  description: Play a whole hand, modern or Classic, with three computer players.

puzzles:
  path: /practice/puzzles/
  title: What would you pass?
  description: Puzzles on what to pass, discard and call, with the coach’s reasons.

practice-card:
  path: /practice/card/
  title: Practice card
  description: The hands to aim for at the practice table.

cheat-sheet:
  path: /cheat-sheet/
  title: Cheat sheet
  description: The Charleston on one page, ready to print.

classic-scorer:
  path: /classic/scorer/
  title: Classic scorer
  description: Enter a Classic hand and see what it scores.

payment-calculator:
  path: /rules/payments/#calculator
  title: Payment calculator
  description: Works out who pays what after a win.

set-table-rules:
  path: /table-rules/
  title: Your table rules
  description: Tell this site how your group plays.

glossary:
  path: /glossary/
  title: Glossary
  description: The words you hear at the table, from A to Z.

learn:
  path: /learn/
  title: Learn to play
  description: Short lessons, from your first tile to your first Mahjong.

setting-up:
  path: /rules/setup/
  title: Setting up and taking turns
  description: How a game goes, from choosing seats and building the wall to taking your turn.

settle:
  path: /settle/
  title: Settle an argument
  description: Answer two or three questions, and get the ruling.

larger-text:
  path: /#larger-text
  title: Larger text and tiles
  description: Tap “Aa” at the top of any page. Tap it again for the usual size.

dark-pages:
  path: /#display
  title: Dark pages
  description: Tap “Dark pages” at the foot of the page, to turn them on or off.

saved-data:
  path: /saved/
  title: Your saved data
  description: Back up your progress, move it to another device, or erase it.

offline:
  path: /saved/
  title: Using this site without a signal
  description: After one visit it works offline, and you can add it to your Home Screen.

about:
  path: /about/
  title: Where the rules come from
  description: Our sources, what the labels mean, and your privacy.

my-card:
  path: /my-card/
  title: My card
  description: Enter lines from the card you own, and practice with them.

rack-help:
  path: /rack/
  title: Help with my rack
  description: Enter your tiles to see your nearest hands and the coach’s advice, or whether you have Mahjong and who pays what.

teach:
  path: /teach/
  title: Teach a class
  description: A plan for three 90-minute classes, with handouts and homework.

projector:
  path: /teach/projector/
  title: Projector view
  description: A deal, puzzles or a quiz round, large enough for the back of the room.

worksheet:
  path: /teach/worksheet/
  title: Worksheets
  description: Four racks and six rule questions from any code, with an answer key.

printed-deal:
  path: /teach/deal/
  title: Print a deal
  description: The four racks of any deal, for a table to set up with real tiles.

tiles-handout:
  path: /teach/handouts/tiles/
  title: 'Handout: the tiles'
  description: Every tile with its name, on one page.

card-handout:
  path: /teach/handouts/card/
  title: 'Handout: the practice card'
  description: Our made-up hands in large print, on one page.

turn-handout:
  path: /teach/handouts/turn/
  title: 'Handout: a turn and calling'
  description: Drawing, discarding, calling and jokers, on one page.

payments-handout:
  path: /teach/handouts/who-pays/
  title: 'Handout: who pays'
  description: What each player owes after a win, on one page.
