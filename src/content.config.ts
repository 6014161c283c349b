import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const schema = z.object({
  title: z.string(),
  /** One sentence: the page's lead, its line in an index, and its description for search engines. */
  description: z.string().max(160),
  order: z.number(),
});

const loader = (folder: string): ReturnType<typeof glob> =>
  glob({ pattern: '*.mdx', base: `src/content/${folder}` });

export const collections = {
  lessons: defineCollection({ loader: loader('lessons'), schema }),
  topics: defineCollection({ loader: loader('topics'), schema }),
  classic: defineCollection({ loader: loader('classic'), schema }),
  pages: defineCollection({ loader: loader('pages'), schema }),
};
