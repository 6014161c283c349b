/** Each folder of MDX pages in src/content, and where its pages are served. */
const SECTION_ROOTS = { lessons: '/learn/', topics: '/rules/', classic: '/classic/', pages: '/' };
export type Section = keyof typeof SECTION_ROOTS;

export const pagePath = (section: Section, slug: string): string =>
  SECTION_ROOTS[section] + (slug === 'index' ? '' : `${slug}/`);
