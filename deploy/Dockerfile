# One image for every service and for the command line. From the repository's root:
#   docker build -f deploy/Dockerfile -t gotaltbot .
#   docker run gotaltbot serve page-checker
ARG BASE=docker.io/library/node:24-bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build

# Our own libraries are inlined in the bundles, so this layer changes only with the lock file.
FROM ${BASE} AS dependencies
WORKDIR /app
COPY .npmrc package.json package-lock.json ./
RUN npm ci --ignore-scripts --omit=dev --workspaces=false

FROM ${BASE}
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /source/dist dist
COPY package.json ./
RUN ln -s /app/dist/cli/main.js /usr/local/bin/gotaltbot
# HOME is for a user who is not in /etc/passwd, as under OpenShift. Nothing is written there.
ENV NODE_ENV=production GOTALT_HOST=0.0.0.0 HOME=/nonexistent
# A number, because Kubernetes cannot tell whether a name is root.
USER 1000:1000
ENTRYPOINT ["gotaltbot"]
CMD ["--help"]
