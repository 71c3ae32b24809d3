import { Injectable } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { isGuestRead, JSON_TYPE } from '../../../platform/http/answer-cache';
import { LIMITS } from '../../../shared/input/limits';
import { Library } from '../application/library';
import { pageJson } from './page-json';

/** Words alone, with nothing to refuse and nothing to decode but the spaces between them. */
const PLAIN_SEARCH = /^\/api\/drills\?q=([\w-]+(?:(?:\+|%20)[\w-]+)*)$/;

/** Answers the commonest search before routing and validation, which cost as much as the search does. */
@Injectable()
export class GuestSearch {
  constructor(private readonly library: Library) {}

  /** Any other search goes on to `LibraryController`, which would give this one the same answer. */
  readonly answer: RequestHandler = async (request, response, next) => {
    const words = PLAIN_SEARCH.exec(request.originalUrl)?.[1];
    if (!words || words.length > LIMITS.search || !isGuestRead(request)) {
      next();
      return;
    }
    const q = words.replaceAll(/\+|%20/g, ' ');
    const json = pageJson(await this.library.match({ q }, null));
    // Without an ETag, since a search is seldom made twice.
    response.setHeader('Content-Type', JSON_TYPE).end(json);
  };
}
