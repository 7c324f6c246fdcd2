import '@gotalt/image-audit/text-reader.child';
