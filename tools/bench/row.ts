/** A line of the benchmark's table. */
export interface Row {
  readonly measure: string;
  readonly ours: string;
  readonly against: string;
  readonly result: string;
}

export function amount(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
}

function ratio(value: number): string {
  return value < 0.5 ? `1/${Number((1 / value).toFixed(1))}` : `${Number(value.toFixed(2))}×`;
}

export function compare(measure: string, unit: string, ours: number, other: [string, number]): Row {
  const [name, value] = other;
  return {
    measure,
    ours: amount(ours, unit),
    against: `${name}: ${amount(value, unit)}`,
    result: ratio(ours / value),
  };
}

export const TABLE_HEAD = '| Measure | Paimon SQL | Against | Result |\n| --- | --- | --- | --- |';

export function tableLine({ measure, ours, against, result }: Row): string {
  return `| ${[measure, ours, against, result].join(' | ')} |`;
}
