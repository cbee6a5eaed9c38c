import type { MantineColorsTuple } from "@mantine/core";

function shades(list: string): MantineColorsTuple {
  return list.split(" ").map((hex) => `#${hex}`) as unknown as MantineColorsTuple;
}

/** Shade 7 carries white text, and shade 9 reads on shade 1, at WCAG AA contrast. */
export const PALETTE = {
  brand: shades("f2f4ff e4e8fd ccd3fb b0bbf8 97a4f4 7382ec 5867e2 4452d6 3742b4 2c358c"),
  gray: shades("f8f9fb f1f3f6 e7eaef dde1e8 c9cfd9 9aa3b2 667085 525c6e 373f4d 1f2530"),
  dark: shades("e3e6ec c2c8d3 9fa7b6 737c8d 363c49 2b303b 21252e 191c23 13151b 0e1014"),
  red: shades("fef4f3 fde5e3 fbcbc7 f8a9a2 f58b83 e95a50 d63b31 bb2a21 9c231c 7f211b"),
  green: shades("f0fbf4 dcf5e5 b9e9cb 8ad8a9 5cc588 30a966 1d8f52 157543 135e38 114d30"),
  yellow: shades("fffaeb fdf0c9 fbe094 f7cb5c f0b633 dd9914 b9770b 925b0a 794a0f 643d10"),
  orange: shades("fff6ee ffe9d5 fdd0a9 fab274 f7954a ee741b d45a0f ac450e 8c3912 723112"),
  blue: shades("f0f7ff deedfe bfdcfd 94c5fa 6cadf6 3b8bec 2370d9 1b5cb8 1b4c95 1b4177"),
  teal: shades("effbfa d3f4f0 a7e8e1 72d5cd 43bdb6 22a09b 16837f 146c6a 145655 144847"),
  violet: shades("f7f4ff eee8fe ded3fd c7b3fb b499f8 9266f0 7e45e4 6c35c9 5a2da7 4a2788"),
};
