# The site with PostgreSQL, for a proxy on the same machine. docs/site.md has the steps.
name: grader

services:
  site:
    build:
      context: ..
      dockerfile: docker/site.Dockerfile
    environment:
      GRADER_URL: ${GRADER_URL:?set it to the address that students use}
      GRADER_COURSE: /course
      GRADER_GRADEBOOK: postgresql://grader@database/grader
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it to a long random word}
    volumes:
      - ${GRADER_COURSE:-../exercises}:/course:ro
      - ../reference:/reference:ro  # where the bundled exercises find their solutions
      - cache:/data
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database: {condition: service_healthy}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: grader
      POSTGRES_PASSWORD: *password
    volumes:
      - gradebook:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, grader]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  cache:
  gradebook:
