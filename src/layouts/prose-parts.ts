import Drill from '#components/quiz/drill/DrillSection.astro';
import BlindWays from '#components/rules/BlindWays.astro';
import PaymentCalculator from '#components/rules/CalculatorSection.astro';
import Compare from '#components/rules/Compare.astro';
import Essentials from '#components/rules/Essentials.astro';
import Key from '#components/rules/Key.astro';
import Link from '#components/rules/Link.astro';
import PassOrder from '#components/rules/PassOrder.astro';
import Rule from '#components/rules/Rule.astro';
import ScoringTables from '#components/rules/ScoringTables.astro';
import Seats from '#components/rules/Seats.astro';
import TileFigure from '#components/rules/TileFigure.astro';
import TileSet from '#components/rules/TileSet.astro';
import Timeline from '#components/rules/Timeline.astro';
import WallDiagram from '#components/rules/WallDiagram.astro';

/** What every MDX page may use without importing. */
export const PROSE = {
  a: Link,
  Tiles: TileFigure,
  BlindWays,
  Compare,
  Drill,
  Essentials,
  Key,
  PassOrder,
  PaymentCalculator,
  Rule,
  ScoringTables,
  Seats,
  TileSet,
  Timeline,
  WallDiagram,
};
