import { parseFrontmatter } from 'astro/markdown';
import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export function filesIn(root: URL, pattern: string): { file: string; text: string }[] {
  return globSync(`src/content/${pattern}`, { cwd: fileURLToPath(root) })
    .map((path) => path.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({ file, text: readFileSync(new URL(file, root), 'utf8') }));
}

export interface MdxPage {
  file: string;
  text: string;
  section: string;
  slug: string;
  frontmatter: Record<string, unknown>;
}

export const readPages = (root: URL, folder = '*'): MdxPage[] =>
  filesIn(root, `${folder}/*.mdx`).map(({ file, text }) => {
    const { dir, name: slug } = posix.parse(file);
    return {
      file,
      text,
      section: posix.basename(dir),
      slug,
      frontmatter: parseFrontmatter(text).frontmatter,
    };
  });
