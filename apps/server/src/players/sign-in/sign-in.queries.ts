import { Inject } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { RateLimits } from '../../http/caller.guard.js';
import { type Settings, SETTINGS } from '../../platform/settings.js';
import { IdentityProvider } from './identity-provider.js';
import type { FinishedSignIn, OwnIdentity, SignInFinish } from './sign-in.dto.js';

/** Says whom the provider sent back. It stores nothing, so that a browser can ask before it links. */
export class FinishSignIn extends Query<FinishedSignIn> {
  constructor(
    readonly callback: SignInFinish,
    readonly address: string,
  ) {
    super();
  }
}

@QueryHandler(FinishSignIn)
export class FinishSignInHandler implements IQueryHandler<FinishSignIn> {
  constructor(
    private readonly database: Database,
    private readonly provider: IdentityProvider,
    private readonly limits: RateLimits,
  ) {}

  async execute({ callback, address }: FinishSignIn): Promise<FinishedSignIn> {
    // Each one is a request to the provider, so it has the lower limit.
    await this.limits.countSignUp(address);
    const { idToken, name, issuer, subject } = await this.provider.finish(
      callback.callbackUrl,
      callback.verifier,
    );
    const [player = null] = await this.database.prisma.$queryRaw<{ id: string; name: string }[]>`
      SELECT id, name FROM identities JOIN players ON id = player_id
      WHERE issuer = ${issuer} AND subject = ${subject}`;
    return { idToken, name, player };
  }
}

export class ReadIdentity extends Query<OwnIdentity> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ReadIdentity)
export class ReadIdentityHandler implements IQueryHandler<ReadIdentity> {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute({ playerId }: ReadIdentity): Promise<OwnIdentity> {
    const { GEMFALL_OIDC_ISSUER: issuer } = this.settings;
    if (issuer === undefined) return { linked: false };
    const count = await this.database.prisma.identity.count({ where: { playerId, issuer } });
    return { linked: count > 0 };
  }
}
