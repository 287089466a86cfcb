FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# Prisma's command line and TypeScript are optional peers of packages that the server needs, so
# --omit=dev alone would keep them. esbuild's program is optional too, and loads every game from a
# file, so it is put back.
RUN npm run build && mv node_modules/@esbuild /tmp/ && npm ci --ignore-scripts --omit=dev --omit=optional \
  && mv /tmp/@esbuild node_modules/

FROM node:22-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 GEMFALL_DATA_DIR=/data
WORKDIR /app
RUN install -d -o node -g node /data
# The embedded database. This comes after the folder is made, so that a new volume takes its owner.
VOLUME /data
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/template template
COPY --from=build /app/dist dist
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/apps/cli/src/main.js"]
CMD ["serve"]
