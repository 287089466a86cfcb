FROM node:22-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 GEMFALL_DATA_DIR=/data
WORKDIR /app
RUN install -d -o node -g node /data
# The embedded database, which is used if there is no DATABASE_URL.
VOLUME /data
COPY package*.json ./
COPY vendor vendor
# The server builds the game and its board as it starts. So their packages must be in
# "dependencies", and optional packages must stay, since esbuild's program is one.
RUN npm install --omit=dev --ignore-scripts --no-audit --cache /tmp/npm && rm -rf /tmp/npm
COPY --chown=node:node . .
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "--env-file=site.env", "node_modules/gemfall/dist/apps/cli/src/main.js"]
CMD ["serve"]
