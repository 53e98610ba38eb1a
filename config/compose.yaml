# word-ladder on one machine: docker compose -f config/compose.yaml up --build
name: word-ladder

services:
  word-ladder:
    build: ..
    image: word-ladder
    ports:
      # Drop "127.0.0.1:" to serve other machines too.
      - "127.0.0.1:8080:8080"
    # To add word lists, mount a folder that every user may read. After changing them:
    # docker compose -f config/compose.yaml kill --signal SIGHUP
    #volumes:
    #  - /path/to/lists:/dictionaries:ro
    environment:
      WORD_LADDER_LOG_FORMAT: json
      # The drain and the memory are sized as in kubernetes.yaml, which gives the reasons.
      WORD_LADDER_DRAIN_TIMEOUT: 20s
      WORD_LADDER_LIMITS_RUNNING_SEARCHES: "2"
    stop_grace_period: 25s
    mem_limit: 1g
    # With unless-stopped, the SIGHUP above would count as a stop, and switch off restarting.
    restart: always
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
