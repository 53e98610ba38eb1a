# word-ladder as stateless replicas. Push the image where your cluster can pull it, put its name
# below, and run: kubectl apply -f config/kubernetes.yaml
#
# To add word lists (a ConfigMap holds 1 MiB, and lists may be gzipped):
#   kubectl create configmap word-ladder-dictionaries --from-file=FOLDER
#   kubectl rollout restart deployment/word-ladder
apiVersion: apps/v1
kind: Deployment
metadata:
  name: word-ladder
  labels: &labels
    app.kubernetes.io/name: word-ladder
spec:
  # No `replicas`: the autoscaler owns that number, and each apply would reset it.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Longer than drain_delay and drain_timeout together.
      terminationGracePeriodSeconds: 35
      automountServiceAccountToken: false
      # Otherwise each Service in the namespace adds variables, which could pass for settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: word-ladder
          image: word-ladder:0.1.0
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: WORD_LADDER_LOG_FORMAT
              value: json
            # Time for every proxy to stop sending: longer than the readiness probe takes to fail.
            - name: WORD_LADDER_DRAIN_DELAY
              value: 10s
            # Time for a request to wait out limits.queue_timeout and limits.search_timeout.
            - name: WORD_LADDER_DRAIN_TIMEOUT
              value: 20s
            # Peak memory grows with this, so raise it and the resources together.
            - name: WORD_LADDER_LIMITS_RUNNING_SEARCHES
              value: "2"
          # From the sizing rule in docs/operations.md. Add what your own dictionaries take.
          resources:
            requests:
              cpu: "1"
              memory: 768Mi
            limits:
              cpu: "2"
              memory: 1Gi
          # The port opens once the dictionaries are loaded. This allows five minutes for that.
          startupProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 1
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: dictionaries
              mountPath: /dictionaries
              readOnly: true
      volumes:
        - name: dictionaries
          configMap:
            name: word-ladder-dictionaries
            optional: true
---
apiVersion: v1
kind: Service
metadata:
  name: word-ladder
  labels: &labels
    app.kubernetes.io/name: word-ladder
spec:
  selector: *labels
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: word-ladder
  labels:
    app.kubernetes.io/name: word-ladder
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: word-ladder
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: word-ladder
  labels: &labels
    app.kubernetes.io/name: word-ladder
spec:
  maxUnavailable: 1
  selector:
    matchLabels: *labels
