FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Every native package ships prebuilt, so no install script and no compiler is needed.
RUN npm ci --ignore-scripts --no-audit
COPY . .
# COPY keeps the modes of a clone that was made under a strict umask.
RUN npm run build && node scripts/prune-install.mjs && chmod +x dist/main.js \
  && chmod -R a+rX package.json LICENSE migrations samples web/dist

FROM node:24-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg libheif-examples \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
# The code stays root's, so the server can't change it.
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/migrations migrations
COPY --from=build /app/samples/drills samples/drills
COPY --from=build /app/web/dist web/dist
COPY --from=build /app/dist dist
RUN ln -s /app/dist/main.js /usr/local/bin/drillbook \
  && install -d -o node -g node -m 700 /data /backups

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# These keep the server's memory low. See docs/performance.md.
ENV MALLOC_MMAP_THRESHOLD_=1048576 NODE_OPTIONS=--max-semi-space-size=8
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((it) => process.exit(it.ok ? 0 : 1), () => process.exit(1))"]
CMD ["drillbook"]
