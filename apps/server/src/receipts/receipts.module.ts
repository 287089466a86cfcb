import { type DynamicModule, Module } from '@nestjs/common';
import { KeysController } from './keys.controller.js';
import { ReceiptSigner } from './receipt-signer.js';

/** Its signer is opened before the application is, since a bad key must stop the start. */
@Module({ controllers: [KeysController] })
export class ReceiptsModule {
  static on(signer: ReceiptSigner): DynamicModule {
    const providers = [{ provide: ReceiptSigner, useValue: signer }];
    return { module: ReceiptsModule, global: true, providers, exports: providers };
  }
}
