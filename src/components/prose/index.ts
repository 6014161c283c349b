import BlindWays from './BlindWays.astro';
import Compare from './Compare.astro';
import Drill from '../drill/DrillSection.astro';
import Essentials from './Essentials.astro';
import Key from './Key.astro';
import Link from './Link.astro';
import PassOrder from './PassOrder.astro';
import PaymentCalculator from '../payments/CalculatorSection.astro';
import Rule from './Rule.astro';
import ScoringTables from './ScoringTables.astro';
import Seats from './Seats.astro';
import TileFigure from './TileFigure.astro';
import TileSet from './TileSet.astro';
import Timeline from './Timeline.astro';
import WallDiagram from './WallDiagram.astro';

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
