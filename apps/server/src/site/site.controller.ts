import { Controller, Get, Inject } from '@nestjs/common';
import { ANYONE } from '../http/caller.js';
import { Route } from '../http/route.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { Site } from './site.dto.js';

@Controller('v1/site')
export class SiteController {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  @Get()
  @Route({ summary: 'Read how this site presents itself', callers: ANYONE, answer: Site })
  readSite(): Site {
    const { GEMFALL_OIDC_ISSUER: issuer } = this.settings;
    return {
      title: this.settings.GEMFALL_TITLE,
      signUp: this.settings.GEMFALL_SIGNUP,
      provider: issuer === undefined ? null : new URL(issuer).hostname,
    };
  }
}
