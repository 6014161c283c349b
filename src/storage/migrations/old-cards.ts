// The practice cards that older saves name without holding. Never edit these.
import type { WrittenCard } from '#engine/card/card.ts';

const FIRST = `
2468
  Even Keel: FFF 2222a 4a 666a 888a X25
  Two-Step: 2222a 444b 66b 8888a Db X25
  Even Odds: F 222a 4444b 666c 888c X25
  Quiet Evening: 222a 468b 888a 246c FF C35
Like numbers
  Three Sisters: FFF 111a 1111b 111c Da X25 any
  Old Friends: 1111a 111b 11c NNN SS X25 any
  Family Portrait: F 111a DDDa 111b DDb 11c C35 any
Consecutive run
  Front Steps: F 111a 2222a 33a 4444a X25 any
  Garden Path: FFF 1111a 22b 333a DDb X25 any
  Long Porch: 1111a 2a 333b 4b 5555c Dc X30 any
  Next Door: 111a 222a 11b 2222b EW X25 any
  Back Stairs: 111a 234a 555b 678b FF C35 any
13579
  Odd Couple: 1111a 3a 555a 77a 9999a X25
  Low Tide: FFF 111a 33b 5555a DDa X25
  High Tide: FF 555a 7777b 999a 13b X25
  Odd Jobs: F 111a 357b 999a 555c Dc C35
Winds and dragons
  Weather Vane: F NNN EEEE WW SSSS X25
  North Star: NNNN SSS 111a 11b DDc X25 same-parity
  Sunrise: EEEE WWW 222a 22b DDc X25 same-parity
  Dragon Parade: FFF RRR GGG 000 NS X30
369
  Waltz: FFF 33a 6666a 999a DDa X25
  Foxtrot: 3333a 666b 9999a 369c X25
  Jitterbug: F 333a 66a 666b 999b DDc C30
Quints
  Full House: F 11111a 222b 33333a X45 any
  Big Band: FFFFF 11111a DDb 11c X40 any
  High Five: 55555a 19b EEEEE DDa X45
Singles and pairs
  Roaring Twenties: FF 1920a 1924b NS DDc C60
  Dance Card: FF 11a 22b 33a 44b EW DDc C50 any
  Wallflower: F 22a 468a 11b 357b 99b Dc C50
  Last Dance: NEWS 33a 66b 99c RG FF C50
`;

const THIRD = `
Year (1920)
  First Edition: FF 1920a 1111b 9999b X25
  Red Book: 111a 9999a 222b 0000 X25
  Speakeasy: FFFF 1920a 999b 222c X30
  Jazz Age: 11a 999a 2222b 000 DDb X30
  Newsreel: NEWS 1920a 999b DDDb C30
2468
  Even Keel: FFF 22a 444a 666a 888a X25
  Two-Step: 2222a 444a 666b 8888b X25
  Even Odds: FF 2222a 4444b 8888c X25
  Even Money: 222a 44a 666a 88a DDDDa X25
  Double Date: 222a 444a 66b 88b DDDDc X30
  Even Tempered: FFF 2468a 2222b 222c X30 like:43=2468
  Quiet Evening: F 222a 444a 666b 888b Dc C30
Like numbers
  Three Sisters: 111a 1111b 111c DDDDa X25 any
  Old Friends: 1111a 111b 11c NNN SS X25 any
  Twin Beds: FF 1111a DDa 111b DDDb X30 any
  Family Portrait: 111a DDDa 11b DDb 1111c C35 any
Consecutive run
  Front Steps: 111a 2222a 3333a 444a X25 any
  Stepping Stones: 111a 222a 3333b 4444b X25 any
  Zigzag: 1111a 222b 3333a 444b X25 any
  Picket Fence: 111a 22a 33a 444a 5555a X25 any
  Window Box: FFFF 111a 2222b 333c X25 any suits:13
  Garden Path: FFF 1111a 22b 333a DDb X25 any
  Long Porch: FF 111a 2222b 33c DDDc X25 any
  Next Door: 111a 222a 11b 2222b EW X30 any
  Back Stairs: FF 111a 22a 333b 44b DDc C30 any
13579
  Odd Couple: 1111a 33a 55a 77a 9999a X25
  Odd Hours: 1111a 333a 333b 5555b | 5555a 777a 777b 9999b X25
  Odd Lot: 111a 555b 9999c DDDDb X25
  Low Tide: FFF 111a 33b 5555a DDa X25
  High Tide: FFF 555a 77b 9999a DDa X25
  Odd Socks: 111a 33a 555b 77b 9999c X30
  Odd Jobs: F 111a 33a 555b 77b 999c C30
Winds and dragons
  Weather Vane: NNNN EEE WWWW SSS X25
  North Star: NNNN SSS 111a 11b DDc X25 same-parity
  Sunrise: EEEE WWW 222a 22b DDc X25 same-parity
  Crosswind: NN EEE WWW SS 1111a X25 any
  Trade Winds: FFF NNNN DDDa DDDDb X30 any-wind
  Dragon Parade: FFF RRR GGG 000 NS X30
  Four Corners: F NNN EE WW SSS DDDa C30
369
  Waltz: FFF 33a 6666a 999a DDa X25
  Foxtrot: 3333a 666b 9999a DDDb X25
  Tango: 333a 666a 99a 666b 999b X25
  Lindy Hop: 369a 3333b 3333c DDDa X30 like:4=369
  Jitterbug: F 333a 66a 666b 999b DDc C30
Quints
  Big Band: FFFFF 11111a DDb 11c X40 any
  Penthouse: 11111a 22a 33333b DDb X40 any
  Full House: F 11111a 222b 33333a X45 any
  High Five: 55555a 55b EEEEE DDa X45 any-wind
Singles and pairs
  Dance Card: FF 11a 22b 33a 44b EE DDc C50 any
  Wallflower: 11a 33a 55a 77b 99b NS DDc C50
  Slow Dance: 22a 44a 66b 88b 2468c EW C50
  Last Dance: FF 33a 66b 99c NEWS RG C50
  Encore: 11a 22a 33a 11b 33b 22c WW C60
  Roaring Twenties: FF 1920a 1924b NS DDc C75
`;

/** The lines in which the second card differed from the third. */
const SECOND: Partial<Record<string, string>> = {
  'family-portrait': 'F 111a DDDa 111b DDb 11c C35 any',
  'dance-card': 'FF 11a 22b 33a 44b EW DDc C50 any',
  encore: '123a 123b 123c NEWS Da C60 any',
};

export function oldCard(edition: 1 | 2 | 3): WrittenCard {
  let section = '';
  return (edition === 1 ? FIRST : THIRD).split('\n').flatMap((row) => {
    const [name = '', line] = row.trim().split(': ');
    const id = name.toLowerCase().replaceAll(' ', '-');
    if (line) return { id, name, section, line: (edition === 2 && SECOND[id]) || line };
    section = name;
    return [];
  });
}
