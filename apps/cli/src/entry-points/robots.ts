// gotaltbot/robots
export * from '@gotalt/robots-rules';
