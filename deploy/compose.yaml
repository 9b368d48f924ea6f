# Strategium behind Caddy. SITE is the server's name, such as club.example, set in a file called .env beside this one.
name: strategium

services:
  strategium:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      STRATEGIUM_PUBLIC_URL: https://${SITE:?put SITE=your.domain into .env}
      # It publishes no port, so only Caddy can reach it.
      STRATEGIUM_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE: ${SITE}
      UPSTREAM: strategium:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
