'use client';

import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { LABEL } from '@/components/ui/fields';

const TICK = { fill: 'var(--color-muted)', fontSize: 12 };
const LINE = 'var(--color-night-600)';
/** Pixels. */
const HEIGHT = 240;
const ROW_HEIGHT = 34;
const LABEL_WIDTH = 112;

export interface Series<Row> {
  readonly label: string;
  /** One of the colour tokens; the accent unless given. */
  readonly colour?: 'good' | 'bad' | 'night-500';
  value(row: Row): number;
}

interface ChartProps<Row> {
  readonly title: string;
  readonly rows: readonly Row[];
  /** Stacked in this order. */
  readonly series: readonly Series<Row>[];
  /** One bar below the other, for names that need room. */
  readonly isSideways?: boolean;
  /** The values are shares, from 0 to 1. */
  readonly isShare?: boolean;
  /** Stands on the axis. */
  labelOf(row: Row): string;
  /** Heads the tooltip, if it has more to say than the label. */
  nameOf?(row: Row): string;
  format(value: number): string;
}

export function Chart<Row>({
  title,
  rows,
  series,
  isSideways,
  isShare,
  labelOf,
  nameOf = labelOf,
  format,
}: ChartProps<Row>) {
  const data = rows.map((row) => ({
    label: labelOf(row),
    name: nameOf(row),
    values: series.map(({ value }) => value(row)),
  }));
  const axis = { tick: TICK, tickLine: false, stroke: LINE };
  const labels = { ...axis, type: 'category', dataKey: 'label' } as const;
  const values = {
    ...axis,
    type: 'number',
    axisLine: false,
    allowDecimals: Boolean(isShare),
    tickFormatter: format,
    domain: isShare ? [0, 1] : undefined,
  } as const;

  return (
    <figure className="min-w-0">
      <figcaption className={LABEL}>{title}</figcaption>
      <BarChart
        responsive
        aria-label={title}
        data={data}
        layout={isSideways ? 'vertical' : 'horizontal'}
        margin={{ top: 8, right: 16 }}
        style={{ width: '100%', height: isSideways ? (rows.length + 1) * ROW_HEIGHT : HEIGHT }}
      >
        <CartesianGrid
          stroke={LINE}
          strokeDasharray="2 4"
          horizontal={!isSideways}
          vertical={Boolean(isSideways)}
        />
        {isSideways ? <XAxis {...values} /> : <XAxis {...labels} minTickGap={16} />}
        {isSideways ? (
          <YAxis {...labels} width={LABEL_WIDTH} interval={0} />
        ) : (
          <YAxis {...values} width="auto" />
        )}
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--color-night-700)' }}
          contentStyle={{
            background: 'var(--color-night-950)',
            borderColor: LINE,
            borderRadius: 12,
          }}
          itemStyle={{ color: 'var(--color-muted)' }}
          formatter={(value) => format(Number(value))}
          labelFormatter={(_, [point]) => point?.payload.name}
        />
        {series.length > 1 && (
          <Legend itemSorter={null} labelStyle={{ color: TICK.fill, fontSize: TICK.fontSize }} />
        )}
        {series.map(({ label, colour = 'accent' }, index) => (
          <Bar
            key={label}
            name={label}
            dataKey={`values.${index}`}
            stackId="all"
            fill={`var(--color-${colour})`}
            maxBarSize={isSideways ? 20 : 48}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </figure>
  );
}
