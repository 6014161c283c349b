#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);
const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true });
createServer((request, response) =>
  files(request, response, () => {
    request.url = '/404.html';
    response.statusCode = 404;
    files(request, response);
  }),
).listen(port, '127.0.0.1', () => console.log(`Charleston Coach is at http://127.0.0.1:${port}/`));
