# Hands written for this site. Never copy a line from a published card.
# Each id is the hand’s permanent anchor. The notation is in docs/content.md.

even-keel:
  name: Even Keel
  section: '2468'
  line: FFF 2222a 4a 666a 888a X25

two-step:
  name: Two-Step
  section: '2468'
  line: 2222a 444b 66b 8888a Db X25

even-odds:
  name: Even Odds
  section: '2468'
  line: F 222a 4444b 666c 888c X25

quiet-evening:
  name: Quiet Evening
  section: '2468'
  line: 222a 468b 888a 246c FF C35

three-sisters:
  name: Three Sisters
  section: Like numbers
  line: FFF 111a 1111b 111c Da X25 any

old-friends:
  name: Old Friends
  section: Like numbers
  line: 1111a 111b 11c NNN SS X25 any

family-portrait:
  name: Family Portrait
  section: Like numbers
  line: F 111a DDDa 111b DDb 11c C35 any

front-steps:
  name: Front Steps
  section: Consecutive run
  line: F 111a 2222a 33a 4444a X25 any

garden-path:
  name: Garden Path
  section: Consecutive run
  line: FFF 1111a 22b 333a DDb X25 any

long-porch:
  name: Long Porch
  section: Consecutive run
  line: 1111a 2a 333b 4b 5555c Dc X30 any

next-door:
  name: Next Door
  section: Consecutive run
  line: 111a 222a 11b 2222b EW X25 any

back-stairs:
  name: Back Stairs
  section: Consecutive run
  line: 111a 234a 555b 678b FF C35 any

odd-couple:
  name: Odd Couple
  section: '13579'
  line: 1111a 3a 555a 77a 9999a X25

low-tide:
  name: Low Tide
  section: '13579'
  line: FFF 111a 33b 5555a DDa X25

high-tide:
  name: High Tide
  section: '13579'
  line: FF 555a 7777b 999a 13b X25

odd-jobs:
  name: Odd Jobs
  section: '13579'
  line: F 111a 357b 999a 555c Dc C35

weather-vane:
  name: Weather Vane
  section: Winds and dragons
  line: F NNN EEEE WW SSSS X25

north-star:
  name: North Star
  section: Winds and dragons
  line: NNNN SSS 111a 11b DDc X25 same-parity

sunrise:
  name: Sunrise
  section: Winds and dragons
  line: EEEE WWW 222a 22b DDc X25 same-parity

dragon-parade:
  name: Dragon Parade
  section: Winds and dragons
  line: FFF RRR GGG 000 NS X30

waltz:
  name: Waltz
  section: '369'
  line: FFF 33a 6666a 999a DDa X25

foxtrot:
  name: Foxtrot
  section: '369'
  line: 3333a 666b 9999a 369c X25

jitterbug:
  name: Jitterbug
  section: '369'
  line: F 333a 66a 666b 999b DDc C30

full-house:
  name: Full House
  section: Quints
  line: F 11111a 222b 33333a X45 any

big-band:
  name: Big Band
  section: Quints
  line: FFFFF 11111a DDb 11c X40 any

high-five:
  name: High Five
  section: Quints
  line: 55555a 19b EEEEE DDa X45

roaring-twenties:
  name: Roaring Twenties
  section: Singles and pairs
  line: FF 1920a 1924b NS DDc C60

dance-card:
  name: Dance Card
  section: Singles and pairs
  line: FF 11a 22b 33a 44b EW DDc C50 any

wallflower:
  name: Wallflower
  section: Singles and pairs
  line: F 22a 468a 11b 357b 99b Dc C50

last-dance:
  name: Last Dance
  section: Singles and pairs
  line: NEWS 33a 66b 99c RG FF C50
