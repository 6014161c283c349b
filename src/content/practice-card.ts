import type { CardLine } from '../engine/card/card.ts';
import { parseLine } from '../engine/card/notation.ts';

/** Hands written for this site: [permanent id, name, line]. The notation is in docs/content.md. */
const SECTIONS: [section: string, lines: [string, string, string][]][] = [
  [
    '2468',
    [
      ['even-keel', 'Even Keel', 'FFF 2222a 4a 666a 888a X25'],
      ['two-step', 'Two-Step', '2222a 444b 66b 8888a Db X25'],
      ['even-odds', 'Even Odds', 'F 222a 4444b 666c 888c X25'],
      ['quiet-evening', 'Quiet Evening', '222a 468b 888a 246c FF C35'],
    ],
  ],
  [
    'Like numbers',
    [
      ['three-sisters', 'Three Sisters', 'FFF 111a 1111b 111c Da X25 any'],
      ['old-friends', 'Old Friends', '1111a 111b 11c NNN SS X25 any'],
      ['family-portrait', 'Family Portrait', 'F 111a DDDa 111b DDb 11c C35 any'],
    ],
  ],
  [
    'Consecutive run',
    [
      ['front-steps', 'Front Steps', 'F 111a 2222a 33a 4444a X25 any'],
      ['garden-path', 'Garden Path', 'FFF 1111a 22b 333a DDb X25 any'],
      ['long-porch', 'Long Porch', '1111a 2a 333b 4b 5555c Dc X30 any'],
      ['next-door', 'Next Door', '111a 222a 11b 2222b EW X25 any'],
      ['back-stairs', 'Back Stairs', '111a 234a 555b 678b FF C35 any'],
    ],
  ],
  [
    '13579',
    [
      ['odd-couple', 'Odd Couple', '1111a 3a 555a 77a 9999a X25'],
      ['low-tide', 'Low Tide', 'FFF 111a 33b 5555a DDa X25'],
      ['high-tide', 'High Tide', 'FF 555a 7777b 999a 13b X25'],
      ['odd-jobs', 'Odd Jobs', 'F 111a 357b 999a 555c Dc C35'],
    ],
  ],
  [
    'Winds and dragons',
    [
      ['weather-vane', 'Weather Vane', 'F NNN EEEE WW SSSS X25'],
      ['north-star', 'North Star', 'NNNN SSS 111a 11b DDc X25 same-parity'],
      ['sunrise', 'Sunrise', 'EEEE WWW 222a 22b DDc X25 same-parity'],
      ['dragon-parade', 'Dragon Parade', 'FFF RRR GGG 000 NS X30'],
    ],
  ],
  [
    '369',
    [
      ['waltz', 'Waltz', 'FFF 33a 6666a 999a DDa X25'],
      ['foxtrot', 'Foxtrot', '3333a 666b 9999a 369c X25'],
      ['jitterbug', 'Jitterbug', 'F 333a 66a 666b 999b DDc C30'],
    ],
  ],
  [
    'Quints',
    [
      ['full-house', 'Full House', 'F 11111a 222b 33333a X45 any'],
      ['big-band', 'Big Band', 'FFFFF 11111a DDb 11c X40 any'],
      ['high-five', 'High Five', '55555a 19b EEEEE DDa X45'],
    ],
  ],
  [
    'Singles and pairs',
    [
      ['roaring-twenties', 'Roaring Twenties', 'FF 1920a 1924b NS DDc C60'],
      ['dance-card', 'Dance Card', 'FF 11a 22b 33a 44b EW DDc C50 any'],
      ['wallflower', 'Wallflower', 'F 22a 468a 11b 357b 99b Dc C50'],
      ['last-dance', 'Last Dance', 'NEWS 33a 66b 99c RG FF C50'],
    ],
  ],
];

export const PRACTICE_CARD: (CardLine & { line: string })[] = SECTIONS.flatMap(([section, lines]) =>
  lines.map(([id, name, line]) => ({ id, name, section, line, ...parseLine(line) })),
);
