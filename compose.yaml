services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/app/data
    init: true
    restart: unless-stopped
    # The bot takes up to 25 s to finish the moves in progress.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  data:
