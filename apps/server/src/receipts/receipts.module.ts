import { type DynamicModule, Module } from '@nestjs/common';
import { KeysController } from './keys.controller.js';
import { Notary } from './notary.js';

/** Its notary is opened before the application is, since a bad key must stop the start. */
@Module({ controllers: [KeysController] })
export class ReceiptsModule {
  static on(notary: Notary): DynamicModule {
    const providers = [{ provide: Notary, useValue: notary }];
    return { module: ReceiptsModule, global: true, providers, exports: providers };
  }
}
