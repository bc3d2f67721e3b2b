package com.example.fleet;

import dev.setpoint.planner.Plan;
import dev.setpoint.planner.margo.Artifact;
import dev.setpoint.planner.status.FleetStatus;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class DesiredStateController {
    private final DesiredStateStore store;

    DesiredStateController(DesiredStateStore store) {
        this.store = store;
    }

    @PostMapping("/deployments")
    ResponseEntity<String> accept(InputStream body) throws IOException {
        return findings(HttpStatus.CREATED, store.accept(Document.read(body, "request")));
    }

    @PostMapping("/plans")
    Plan plan(InputStream body) throws IOException {
        return store.plan(Document.read(body, "request"));
    }

    @PostMapping("/statuses")
    ResponseEntity<Void> report(InputStream body) throws IOException {
        store.report(Document.read(body, "request"));
        return ResponseEntity.noContent().build();
    }

    @GetMapping("/statuses")
    FleetStatus status() {
        return store.status();
    }

    @ExceptionHandler
    ResponseEntity<String> refuse(InvalidDocumentException invalid) {
        return findings(HttpStatus.UNPROCESSABLE_CONTENT, invalid.report());
    }

    @GetMapping("/deployments")
    ResponseEntity<byte[]> manifest() {
        return serve(store.published().manifest());
    }

    @GetMapping("/deployments/{id}/{digest}")
    ResponseEntity<byte[]> deployment(@PathVariable String id, @PathVariable String digest) {
        return serve(Optional.ofNullable(store.published().deployments().get(id)), digest);
    }

    @GetMapping("/bundles/{digest}")
    ResponseEntity<byte[]> archive(@PathVariable String digest) {
        return serve(store.published().archive(), digest);
    }

    private static ResponseEntity<String> findings(HttpStatus status, Report report) {
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(report.toJson());
    }

    private static ResponseEntity<byte[]> serve(Optional<Artifact> current, String digest) {
        return current.filter(artifact -> artifact.digest().equals(digest))
                .map(DesiredStateController::serve)
                .orElseGet(() -> ResponseEntity.notFound().build());
    }

    /** Spring answers a matching If-None-Match with 304 by itself. */
    private static ResponseEntity<byte[]> serve(Artifact artifact) {
        return ResponseEntity.ok()
                .eTag(artifact.etag())
                .contentType(MediaType.parseMediaType(artifact.mediaType()))
                .body(artifact.bytes());
    }
}
