// Unpacks Debian's Prometheus, with promtool, into the folder given.
import { unpackDebianPackage } from '@gotalt/local-servers';

const [destination] = process.argv.slice(2);
if (!destination) throw new Error('Name the folder to unpack into.');
void unpackDebianPackage('prometheus', destination, process.env);
