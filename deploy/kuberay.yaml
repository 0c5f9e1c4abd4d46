# PostgreSQL, and a job that serves agents on a Ray cluster of its own. It needs KubeRay 1.6 or later:
#   password=$(openssl rand -hex 24)
#   kubectl create secret generic retinue-store --from-literal=password="$password" \
#     --from-literal=url="postgresql://retinue:$password@retinue-postgres/retinue"
#   kubectl create secret generic retinue-keys --from-literal=RETINUE_TOKEN="$(openssl rand -hex 24)"
#   kubectl apply -f deploy/kuberay.yaml
# Add the tokens of chat channels to retinue-keys, which only the head gets. Put the keys of models
# in a secret named retinue-model-keys, which the workers get too.
#
# To upgrade, build an image with a new tag, put that below, and replace the job with its pods:
#   kubectl delete rayjob retinue --cascade=foreground && kubectl apply -f deploy/kuberay.yaml
apiVersion: v1
kind: Service
metadata:
  name: retinue-postgres
spec:
  selector: {app: retinue-postgres}
  ports: [{port: 5432}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: retinue-postgres
spec:
  serviceName: retinue-postgres
  selector:
    matchLabels: {app: retinue-postgres}
  template:
    metadata:
      labels: {app: retinue-postgres}
    spec:
      containers:
        - name: postgres
          image: postgres:15
          env:
            - {name: POSTGRES_USER, value: retinue}
            - {name: PGDATA, value: /data/postgres}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: retinue-store, key: password}
          readinessProbe:
            exec: {command: [pg_isready, -U, retinue]}
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: retinue
spec:
  selector: {app: retinue-head}
  ports: [{name: gateway, port: 8420}]
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: retinue
spec:
  # It runs on the head. Each worker holds one CPU, so 40 fill 10 pods.
  entrypoint: retinue serve /app/assistant.py --runtime auto --host 0.0.0.0 --max-workers 40
  backoffLimit: 1000000  # If the command or the head is lost, the job gets a new cluster.
  rayClusterSpec:
    rayVersion: "2.61.0"  # That of the image.
    authOptions: {mode: token}  # Ray does not start without a token. The operator makes one.
    enableInTreeAutoscaling: true
    autoscalerOptions: {version: v2, idleTimeoutSeconds: 60}
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"  # So that it gets the supervisor, and no worker.
      template:
        metadata:
          labels: {app: retinue-head}
        spec:
          containers:
            - name: ray-head
              image: &image retinue:0.2.0
              envFrom:
                - secretRef: {name: retinue-keys}
                - secretRef: {name: retinue-model-keys, optional: true}
              env:
                - name: RETINUE_STORE
                  valueFrom:
                    secretKeyRef: {name: retinue-store, key: url}
              resources:
                limits: {cpu: "2", memory: 4Gi}
              readinessProbe:
                tcpSocket: {port: 6379}
              livenessProbe:
                exec: {command: [ray, health-check]}
                initialDelaySeconds: 60
                periodSeconds: 30
                timeoutSeconds: 20
    workerGroupSpecs:
      - groupName: workers
        replicas: 1
        minReplicas: 1
        maxReplicas: 10
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: ray-worker
                image: *image
                envFrom:
                  - secretRef: {name: retinue-model-keys, optional: true}
                resources:
                  limits: {cpu: "4", memory: 8Gi}
