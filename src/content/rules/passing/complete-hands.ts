import { rulesOn } from '../record.ts';

export const COMPLETE_HANDS = rulesOn('/rules/charleston/', 'modern', {
  'heavenly-hand': {
    question: 'What if East is dealt a winning hand?',
    answer:
      "If East's 14 dealt tiles already win, East declares mahjong and there is no Charleston. This is called a heavenly hand.",
    detail: 'It is paid like a self-picked win, so all three players pay double.',
    kind: 'rule',
    standing: 'league',
    sources: ['Sloper col. 666', 'Assoc. Charleston', 'I Love Mahj 601', 'Mahj Life 193', 'Mahj Life 218'],
    asks: [
      'heavenly hand',
      'dealer has mahjong on the deal',
      'dealt 14 perfect tiles',
      'does east have to pass with a complete hand',
      'how much does a heavenly hand pay',
      'win before any passing',
      'instant mahjong',
      'born with mahjong',
      'blessing of heaven',
    ],
  },
  'dealt-one-away': {
    question: 'Can I skip the Charleston if I am dealt 13 perfect tiles?',
    answer:
      'No. You still have to pass. Only East holds 14 tiles, so only East can be dealt a complete hand.',
    kind: 'rule',
    standing: 'taught',
    sources: ['Assoc. Charleston'],
    asks: [
      'dealt one tile from mahjong',
      'can a non dealer have a heavenly hand',
      'ready hand from the deal',
      'waiting on one tile before the charleston',
      'must i break up a perfect deal',
      'south dealt a nearly complete hand',
      'all thirteen of my tiles fit',
      'heavenly hand only for east',
    ],
  },
  'complete-mid-charleston': {
    question: "What if the first right completes East's hand?",
    answer:
      'Even if the first right completes the hand, East must still pass three tiles across and break up the win.',
    kind: 'rule',
    standing: 'taught',
    sources: ['Sloper col. 666'],
    asks: [
      'mahjong in the middle of the charleston',
      'can i declare during the passing',
      'east got mahjong after the first pass',
      'winning hand but we are still passing',
      'call mahj after first right',
      'do i have to break up a mahjong to pass across',
      'dealer completes hand on pass one',
      'win partway through the first charleston',
    ],
  },
  'earthly-hand': {
    question: 'What is an earthly hand?',
    answer:
      'An earthly hand is a win that East completes through the Charleston, before the first discard. It is paid double.',
    detail:
      'Teachers place it a little differently. One means a hand that is complete when the first Charleston ends, and another means one complete after all the passing. The double payment comes from a single source.',
    kind: 'rule',
    standing: 'taught',
    sources: ['Mahj Life 218', 'Less Dana, earthly hand'],
    asks: [
      'earthly hand payout',
      'east has mahjong after the charleston',
      'dealer wins before discarding',
      'won from the passes alone',
      'earthly versus heavenly',
      'mahjong right after the courtesy pass',
      'complete hand when passing ends',
      'blessing of earth',
    ],
  },
});
