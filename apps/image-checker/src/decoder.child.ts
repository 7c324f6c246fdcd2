import '@gotalt/image-audit/decoder.child';
