# PostgreSQL, a Ray cluster, and a job that deploys on it. It needs KubeRay 1.6 or later, and:
#   password=$(openssl rand -hex 24)
#   kubectl create secret generic retinue-store --from-literal=password="$password" \
#     --from-literal=url="postgresql://retinue:$password@retinue-postgres/retinue"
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
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: retinue
  labels: {app: retinue}
spec:
  rayVersion: "2.61.0"  # That of the image.
  authOptions: {mode: token}  # Ray does not start without a token. The operator makes one.
  headGroupSpec:
    rayStartParams:
      num-cpus: "0"  # So that it gets the supervisor, and no worker.
    template:
      spec:
        containers:
          - name: ray-head
            image: retinue:0.1.0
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
      replicas: 2
      minReplicas: 1
      maxReplicas: 10
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: ray-worker
              image: retinue:0.1.0
              resources:
                limits: {cpu: "4", memory: 8Gi}
---
# Its command runs on the head. To upgrade, or after the head was lost, apply it under a new name.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: retinue-deploy-1
spec:
  clusterSelector:
    ray.io/cluster: retinue
  entrypoint: retinue deploy /app/assistant.py --version 1
