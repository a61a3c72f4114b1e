import { Option } from 'commander';
import { RECORDED_SEED } from './generator/generate';

/** Its value is undefined if it is not given. */
export function seedsFlag(): Option {
  return new Option('--seed <number...>', `the default is ${RECORDED_SEED}, the recorded one`).argParser(
    (text, seeds: number[] = []) => [...seeds, Number(text)],
  );
}
