import BlindWays from './BlindWays.astro';
import CardLine from './CardLine.astro';
import Compare from './Compare.astro';
import Drill from '../drill/DrillSection.astro';
import Essentials from './Essentials.astro';
import ForTable from './ForTable.astro';
import Key from './Key.astro';
import Link from './Link.astro';
import PassOrder from './PassOrder.astro';
import PassPicture from './PassPicture.astro';
import PaymentCalculator from '../payments/CalculatorSection.astro';
import Rule from './Rule.astro';
import ScoringTables from './ScoringTables.astro';
import Seats from './Seats.astro';
import TableChoice from './TableChoice.astro';
import TileFigure from './TileFigure.astro';
import TileSet from './TileSet.astro';
import Timeline from './Timeline.astro';
import WallDiagram from './WallDiagram.astro';

/** What every MDX page may use without importing. */
export const PROSE = {
  a: Link,
  Tiles: TileFigure,
  BlindWays,
  CardLine,
  Compare,
  Drill,
  Essentials,
  ForTable,
  Key,
  PassOrder,
  PassPicture,
  PaymentCalculator,
  Rule,
  ScoringTables,
  Seats,
  TableChoice,
  TileSet,
  Timeline,
  WallDiagram,
};
