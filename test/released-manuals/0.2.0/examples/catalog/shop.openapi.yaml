openapi: 3.0.3
info: { title: Shop, version: "1" }
servers:
  - url: https://shop.example.com/v1
paths:
  /orders:
    get:
      operationId: list_orders
      summary: Lists orders.
      parameters:
        - name: status
          in: query
          explode: false
          schema: { type: array, items: { type: string, enum: [open, shipped] } }
  /orders/{order_id}/refunds:
    parameters:
      - $ref: "#/components/parameters/OrderId"
    post:
      operationId: refund_order
      summary: Refunds all or part of an order.
      parameters:
        - { name: Idempotency-Key, in: header, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Refund" }
  /orders/{order_id}/photos:
    post:
      operationId: upload_photo
      requestBody:
        content:
          multipart/form-data: {}
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Shop-Key }
  parameters:
    OrderId: { name: order_id, in: path, required: true, schema: { type: string } }
  schemas:
    Refund:
      type: object
      required: [id, amount]
      properties:
        id: { type: string, readOnly: true }
        amount: { type: number, minimum: 0, exclusiveMinimum: true }
        note: { type: string, nullable: true }
