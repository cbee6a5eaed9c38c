FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
ENV CI=true
RUN npm run setup \
  && rm -rf node_modules apps/*/node_modules packages/*/node_modules \
  && npx --yes pnpm@10.34.9 install --frozen-lockfile --prod --ignore-scripts --filter @rulebench/api... --filter @rulebench/worker...

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app .
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 RULEBENCH_DATA_DIR=/data
EXPOSE 3000
CMD ["node", "apps/api/dist/main.js"]
