// gotaltbot/client
export * from '@gotalt/client';
