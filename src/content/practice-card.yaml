# Hands written for this site. Never copy a line from a published card.
# Each id is the hand’s permanent anchor. The notation is in docs/cards.md.

first-edition:
  name: First Edition
  section: Year (1920)
  line: FF 1920a 1111b 9999b X25

red-book:
  name: Red Book
  section: Year (1920)
  line: 111a 9999a 222b 0000 X25

speakeasy:
  name: Speakeasy
  section: Year (1920)
  line: FFFF 1920a 999b 222c X30

jazz-age:
  name: Jazz Age
  section: Year (1920)
  line: 11a 999a 2222b 000 DDb X30

newsreel:
  name: Newsreel
  section: Year (1920)
  line: NEWS 1920a 999b DDDb C30

even-keel:
  name: Even Keel
  section: '2468'
  line: FFF 22a 444a 666a 888a X25

two-step:
  name: Two-Step
  section: '2468'
  line: 2222a 444a 666b 8888b X25

even-odds:
  name: Even Odds
  section: '2468'
  line: FF 2222a 4444b 8888c X25

even-money:
  name: Even Money
  section: '2468'
  line: 222a 44a 666a 88a DDDDa X25

double-date:
  name: Double Date
  section: '2468'
  line: 222a 444a 66b 88b DDDDc X30

even-tempered:
  name: Even Tempered
  section: '2468'
  line: FFF 2468a 2222b 222c X30 like:43=2468

quiet-evening:
  name: Quiet Evening
  section: '2468'
  line: F 222a 444a 666b 888b Dc C30

three-sisters:
  name: Three Sisters
  section: Like numbers
  line: 111a 1111b 111c DDDDa X25 any

old-friends:
  name: Old Friends
  section: Like numbers
  line: 1111a 111b 11c NNN SS X25 any

twin-beds:
  name: Twin Beds
  section: Like numbers
  line: FF 1111a DDa 111b DDDb X30 any

family-portrait:
  name: Family Portrait
  section: Like numbers
  line: 111a DDDa 11b DDb 1111c C35 any

front-steps:
  name: Front Steps
  section: Consecutive run
  line: 111a 2222a 3333a 444a X25 any

stepping-stones:
  name: Stepping Stones
  section: Consecutive run
  line: 111a 222a 3333b 4444b X25 any

zigzag:
  name: Zigzag
  section: Consecutive run
  line: 1111a 222b 3333a 444b X25 any

picket-fence:
  name: Picket Fence
  section: Consecutive run
  line: 111a 22a 33a 444a 5555a X25 any

window-box:
  name: Window Box
  section: Consecutive run
  line: FFFF 111a 2222b 333c X25 any suits:13

garden-path:
  name: Garden Path
  section: Consecutive run
  line: FFF 1111a 22b 333a DDb X25 any

long-porch:
  name: Long Porch
  section: Consecutive run
  line: FF 111a 2222b 33c DDDc X25 any

next-door:
  name: Next Door
  section: Consecutive run
  line: 111a 222a 11b 2222b EW X30 any

back-stairs:
  name: Back Stairs
  section: Consecutive run
  line: FF 111a 22a 333b 44b DDc C30 any

odd-couple:
  name: Odd Couple
  section: '13579'
  line: 1111a 33a 55a 77a 9999a X25

odd-hours:
  name: Odd Hours
  section: '13579'
  line: 1111a 333a 333b 5555b | 5555a 777a 777b 9999b X25

odd-lot:
  name: Odd Lot
  section: '13579'
  line: 111a 555b 9999c DDDDb X25

low-tide:
  name: Low Tide
  section: '13579'
  line: FFF 111a 33b 5555a DDa X25

high-tide:
  name: High Tide
  section: '13579'
  line: FFF 555a 77b 9999a DDa X25

odd-socks:
  name: Odd Socks
  section: '13579'
  line: 111a 33a 555b 77b 9999c X30

odd-jobs:
  name: Odd Jobs
  section: '13579'
  line: F 111a 33a 555b 77b 999c C30

weather-vane:
  name: Weather Vane
  section: Winds and dragons
  line: NNNN EEE WWWW SSS X25

north-star:
  name: North Star
  section: Winds and dragons
  line: NNNN SSS 111a 11b DDc X25 same-parity

sunrise:
  name: Sunrise
  section: Winds and dragons
  line: EEEE WWW 222a 22b DDc X25 same-parity

crosswind:
  name: Crosswind
  section: Winds and dragons
  line: NN EEE WWW SS 1111a X25 any

trade-winds:
  name: Trade Winds
  section: Winds and dragons
  line: FFF NNNN DDDa DDDDb X30 any-wind

dragon-parade:
  name: Dragon Parade
  section: Winds and dragons
  line: FFF RRR GGG 000 NS X30

four-corners:
  name: Four Corners
  section: Winds and dragons
  line: F NNN EE WW SSS DDDa C30

waltz:
  name: Waltz
  section: '369'
  line: FFF 33a 6666a 999a DDa X25

foxtrot:
  name: Foxtrot
  section: '369'
  line: 3333a 666b 9999a DDDb X25

tango:
  name: Tango
  section: '369'
  line: 333a 666a 99a 666b 999b X25

lindy-hop:
  name: Lindy Hop
  section: '369'
  line: 369a 3333b 3333c DDDa X30 like:4=369

jitterbug:
  name: Jitterbug
  section: '369'
  line: F 333a 66a 666b 999b DDc C30

big-band:
  name: Big Band
  section: Quints
  line: FFFFF 11111a DDb 11c X40 any

penthouse:
  name: Penthouse
  section: Quints
  line: 11111a 22a 33333b DDb X40 any

full-house:
  name: Full House
  section: Quints
  line: F 11111a 222b 33333a X45 any

high-five:
  name: High Five
  section: Quints
  line: 55555a 55b EEEEE DDa X45 any-wind

dance-card:
  name: Dance Card
  section: Singles and pairs
  line: FF 11a 22b 33a 44b EE DDc C50 any

wallflower:
  name: Wallflower
  section: Singles and pairs
  line: 11a 33a 55a 77b 99b NS DDc C50

slow-dance:
  name: Slow Dance
  section: Singles and pairs
  line: 22a 44a 66b 88b 2468c EW C50

last-dance:
  name: Last Dance
  section: Singles and pairs
  line: FF 33a 66b 99c NEWS RG C50

encore:
  name: Encore
  section: Singles and pairs
  line: 11a 22a 33a 11b 33b 22c WW C60

roaring-twenties:
  name: Roaring Twenties
  section: Singles and pairs
  line: FF 1920a 1924b NS DDc C75
